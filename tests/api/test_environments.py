import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gta.api import Button, OptionError, environments
from gta.autopilot.bots.bot import Bot

pytestmark = pytest.mark.long


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("observation", ["state", "pixels"])
@pytest.mark.parametrize("name", ["gta/CoinRun-v0", "gta/Race-v0"])
def test_gymnasium_accepts_it(name, observation):
    check_env(gymnasium.make(name, observation=observation, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize(("name", "gain"), [("gta/CoinRun-v0", "coins"), ("gta/Race-v0", "checkpoints")])
def test_a_good_driver_is_paid_until_the_episode_ends(name, gain):
    env = gymnasium.make(name)
    env.reset(seed=1)
    game = env.unwrapped.game.session.game
    driver, paid, over = Bot(game.city, 0, 1), 0.0, False
    while not over:
        keys = driver.keys(game)
        action = [max(at for at, key in enumerate(each) if keys & key == key) for each in environments.CONTROLS]
        observation, reward, over, _, info = env.step(np.array(action))
        assert observation in env.observation_space
        paid += reward
    assert paid == info[gain] > 1


def test_turning_left_brings_a_target_on_the_left_ahead():
    env = gymnasium.make("gta/CoinRun-v0")
    ahead, left = env.reset(seed=1)[0][4:6]
    env.unwrapped.game.step(Button.LEFT if left > 0 else Button.RIGHT)
    assert env.step([0, 0, 0, 0, 0])[0][4] > ahead


def test_mistakes_are_named():
    with pytest.raises(OptionError, match="must be a race, and these files have 1002"):
        gymnasium.make("gta/Race-v0", chapter=1)
    env = gymnasium.make("gta/CoinRun-v0").unwrapped
    with pytest.raises(OptionError, match="`action` must be in MultiDiscrete"):
        env.step([3, 0, 0, 0, 0])
