from gta.builder.blocks import GROUND
from gta.builder.layout import lay_out
from gta.builder.plan import Plan
from gta.builder.shadows import cast_shadows
from gta.builder.tiles import LIDS, SHADED, SUNLIT, Surface


def beside_a_tower(surface):
    """The blocks round one of four storeys, whose east wall is at x = 21 from y = 20 to 22."""
    plan = Plan()
    plan.surface[16:28, 16:28], plan.surface[16:28, 23:25] = surface, Surface.ROAD
    plan.surface[20:23, 20:22], plan.storeys[20:23, 20:22] = Surface.TAR, 4
    blocks, _ = lay_out(plan)
    cast_shadows(blocks)
    return blocks


def test_a_shadow_starts_diagonally_and_stays_off_the_road():
    blocks = beside_a_tower(Surface.SLABS)
    assert LIDS[blocks.lid[GROUND, 20, 22]] == "half.slabs.edge.south_west"
    assert (blocks.shade[GROUND, 21:24, 22] == SHADED).all()
    assert (blocks.shade[GROUND, :, 23:25] == SUNLIT).all()


def test_a_shadow_has_one_tone_where_it_cannot_start_diagonally():
    assert (beside_a_tower(Surface.SAND).shade[GROUND, 20:24, 22] == SHADED).all()
