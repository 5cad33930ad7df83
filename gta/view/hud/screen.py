"""What the HUD draws with: flat images, in the style's palettes."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.sprites import Group, sprite_pixels
from gta.formats.style import Style
from gta.view.picture import Picture

# Among the style's font palettes.
PLAIN_INK: Final = 0
BRIGHT_INK: Final = 1
PAGER_INK: Final = 3
PLAYER_INK: Final = 4
GREEN_INK: Final = 5
RED_INK: Final = 6

# Among the style's HUD sprites, of which the first 24 are for small screens.
ARROW: Final = 24
STREET_SIGN_HALVES: Final = (25, 26)
CAR_SIGN: Final = 27
PAGER: Final = 28
PAGER_LIGHT: Final = 29
POLICE_HEAD: Final = 41

# The part of the screen that may be drawn on: left, top, right and bottom.
type Window = tuple[int, int, int, int]


class Image:
    """Colour 0 is a hole."""

    def __init__(self, texels: bytes, width: int, height: int) -> None:
        self.texels = texels
        self.width = width
        self.height = height


def image_of(pixels: NDArray[np.uint8]) -> Image:
    return Image(pixels.tobytes(), pixels.shape[1], pixels.shape[0])


def stretched(image: Image, width: int, height: int) -> Image:
    if width == image.width and height == image.height:
        return image
    pixels = np.frombuffer(image.texels, np.uint8).reshape(image.height, image.width)
    rows = np.arange(height, dtype=np.int32) * image.height // height
    columns = np.arange(width, dtype=np.int32) * image.width // width
    return image_of(pixels[rows][:, columns])


class Screen:
    def __init__(self, picture: Picture, style: Style) -> None:
        self.picture = picture
        self.width = picture.width
        self.height = picture.height
        self.whole: Window = (0, 0, picture.width, picture.height)
        self._style = style
        first = style.first_sprite(Group.HUD)
        sprites = style.sprites[first : first + style.group_sizes[Group.HUD.value]]
        self._icons = [image_of(sprite_pixels(sprite, style.sprite_graphics)) for sprite in sprites]
        self._icon_palettes = [style.first_sprite_palette + sprite.palette for sprite in sprites]

    def ink(self, number: int) -> int | None:
        """The logical palette, if the style has it."""
        palette = self._style.first_font_palette + number
        return palette if palette < len(self._style.palette_index) else None

    def icon_size(self, number: int) -> tuple[int, int]:
        """An icon that the style lacks takes no room."""
        return (self._icons[number].width, self._icons[number].height) if number < len(self._icons) else (0, 0)

    def draw_icon(self, number: int, x: int, y: int, window: Window) -> None:
        if number < len(self._icons):
            self._stamp(self._icons[number], x, y, self._icon_palettes[number], window)

    def draw_text(self, text: Image, x: int, y: int, ink: int, window: Window) -> None:
        palette = self.ink(ink)
        if palette is not None:
            self._stamp(text, x, y, palette, window)

    def dim(self) -> None:
        """To half of its light, for writing on."""
        pixels = np.frombuffer(self.picture.pixels, np.uint32)
        pixels[:] = pixels >> np.uint32(1) & np.uint32(0x007F7F7F) | np.uint32(0xFF000000)

    def draw_centred(self, text: Image, y: int, ink: int) -> None:
        self.draw_text(text, (self.width - text.width) // 2, y, ink, self.whole)

    def _stamp(self, image: Image, x: int, y: int, palette: int, window: Window) -> None:
        place = (x, y, image.width, image.height)
        self.picture.scene.stamp(self.picture.pixels, self.width, self.height, image.texels, place, palette, window)
