/* gta_ext.raster: takes Python's buffers, checks every index in them, and draws. `raster.pyi` is the reference. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "classic.h"
#include "smooth.h"

enum { TILES, PALETTES, PALETTE_INDEX, SPRITES, DELTAS, GRAPHICS, SINES, SLOPE_TABLE, CELLS, BLOCKS, BUFFERS };
enum { MAX_COORDINATE = 1 << 15, MAX_SCALE = 1 << 15, MIN_CAMERA_HEIGHT = 16, MAX_CAMERA_HEIGHT = 1 << 14 };

/* `ask` is the Python callable that supplies replacement art, and `answer` is its last result. */
typedef struct {
    PyObject_HEAD
    Scene scene;
    Smooth smooth;
    PyObject *ask, *answer;
    bool drawing;
    Py_buffer buffers[BUFFERS];
} SceneObject;

static PyObject *value_error(const char *cause) {
    PyErr_SetString(PyExc_ValueError, cause);
    return NULL;
}

static inline bool within(int64_t value, int64_t low, int64_t end) { return low <= value && value < end; }

static const char *check_sprites(const Scene *scene, Py_ssize_t delta_count, Py_ssize_t graphics) {
    for (const SpriteInfo *info = scene->sprites; info < scene->sprites + scene->sprite_count; info++) {
        if (!within(info->width, 0, SPRITE_ROW) || !within(info->height, 0, SPRITE_ROW) || info->offset < 0 ||
            (int64_t)info->offset + (info->height - 1) * SPRITE_ROW + info->width > graphics)
            return "a sprite lies outside the graphics";
        if (!within(info->delta_count, 0, MAX_DELTAS + 1) ||
            !within(info->first_delta, 0, delta_count - info->delta_count + 1))
            return "a sprite has deltas that do not exist";
    }
    for (const Delta *delta = scene->deltas; delta < scene->deltas + delta_count; delta++)
        if (delta->size < 0 || !within(delta->offset, 0, graphics - delta->size + 1))
            return "a delta lies outside the graphics";
    return NULL;
}

static const char *check(const Scene *scene, const Py_buffer *buffers) {
    if (buffers[SINES].len != ANGLES * sizeof(int32_t) || buffers[SLOPE_TABLE].len != SLOPES * sizeof(Slope) ||
        buffers[CELLS].len != LAYERS * MAP_SIDE * MAP_SIDE * sizeof(uint16_t))
        return "a table has the wrong size";
    if (!within(scene->side_count, 0, scene->tile_count + 1)) return "there are more sides than tiles";
    if (scene->logical_palettes < scene->tile_count * PALETTES_PER_TILE) return "the palette index is too short";
    for (int each = 0; each < scene->logical_palettes; each++)
        if (scene->palette_index[each] >= buffers[PALETTES].len / (COLOURS * sizeof(Pixel)))
            return "a palette does not exist";
    for (int each = 0; each < ANGLES; each++)
        if (!within(scene->sines[each], -65536, 65537)) return "a sine is above one";
    for (const Slope *slope = scene->slopes; slope < scene->slopes + SLOPES; slope++)
        if (!within(slope->high_side, WEST, LID) || !within(slope->high_drop, 0, BLOCK) ||
            !within(slope->low_drop, 0, BLOCK + 1))
            return "a slope is impossible";
    return check_sprites(scene, buffers[DELTAS].len / sizeof(Delta), buffers[GRAPHICS].len);
}

static PyObject *scene_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    static char *names[] = {
        "tiles",  "palettes", "palette_index", "sprites",    "deltas",      "sprite_graphics",    "sines",
        "slopes", "cells",    "blocks",        "side_count", "hidden_side", "railings_on_slopes", NULL};
    SceneObject *self = (SceneObject *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    Scene *scene = &self->scene;
    Py_buffer *in = self->buffers;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "y*y*y*y*y*y*y*y*y*y*iip", names, &in[TILES], &in[PALETTES],
                                     &in[PALETTE_INDEX], &in[SPRITES], &in[DELTAS], &in[GRAPHICS], &in[SINES],
                                     &in[SLOPE_TABLE], &in[CELLS], &in[BLOCKS], &scene->side_count, &scene->hidden_side,
                                     &scene->railings_on_slopes)) {
        Py_DECREF(self);
        return NULL;
    }
    scene->tiles = in[TILES].buf, scene->tile_count = in[TILES].len / TILE_AREA;
    scene->palettes = in[PALETTES].buf;
    scene->palette_index = in[PALETTE_INDEX].buf, scene->logical_palettes = in[PALETTE_INDEX].len / sizeof(uint16_t);
    scene->sprites = in[SPRITES].buf, scene->sprite_count = in[SPRITES].len / sizeof(SpriteInfo);
    scene->deltas = in[DELTAS].buf, scene->sprite_graphics = in[GRAPHICS].buf;
    scene->sines = in[SINES].buf, scene->slopes = in[SLOPE_TABLE].buf;
    scene->cells = in[CELLS].buf;
    scene->blocks = in[BLOCKS].buf, scene->block_count = in[BLOCKS].len / sizeof(Block);
    scene->shown = calloc(scene->tile_count + 1, sizeof(int));
    scene->coloured = calloc(scene->tile_count * VERSIONS + 1, sizeof(Pixel *));
    const char *fault = check(scene, in);
    if (fault || !scene->shown || !scene->coloured) {
        Py_DECREF(self);
        return fault ? value_error(fault) : PyErr_NoMemory();
    }
    for (int tile = 0; tile < scene->tile_count; tile++) scene->shown[tile] = tile;
    return (PyObject *)self;
}

static void scene_free(PyObject *object) {
    SceneObject *self = (SceneObject *)object;
    for (int each = 0; self->scene.coloured && each < self->scene.tile_count * VERSIONS; each++)
        free(self->scene.coloured[each]);
    free(self->scene.coloured);
    free(self->scene.shown);
    free_smooth(&self->smooth);
    Py_XDECREF(self->ask);
    for (int each = 0; each < BUFFERS; each++) PyBuffer_Release(&self->buffers[each]);
    Py_TYPE(object)->tp_free(object);
}

static PyObject *scene_show_tile(PyObject *self, PyObject *arguments) {
    Scene *scene = &((SceneObject *)self)->scene;
    int tile, shown;
    if (!PyArg_ParseTuple(arguments, "ii", &tile, &shown)) return NULL;
    if (!within(tile, 0, scene->tile_count) || !within(shown, 0, scene->tile_count))
        return value_error("there is no such tile");
    scene->shown[tile] = shown;
    Py_RETURN_NONE;
}

static bool frame_fits(const Frame *frame, const Py_buffer *pixels) {
    return within(frame->width, 1, MAX_FRAME_SIDE + 1) && within(frame->height, 1, MAX_FRAME_SIDE + 1) &&
           (size_t)pixels->len == frame->width * frame->height * sizeof(Pixel);
}

static bool in_the_world(int x, int y) {
    return within(x, -MAX_COORDINATE, MAX_COORDINATE) && within(y, -MAX_COORDINATE, MAX_COORDINATE);
}

static int deepest_first(const void *one, const void *other) {
    const Placed *a = *(const Placed *const *)one, *b = *(const Placed *const *)other;
    return a->key != b->key ? (a->key < b->key ? 1 : -1) : (a > b) - (a < b);
}

static inline bool lies_in(double value, double low, double end) { return low <= value && value < end; }

static const char *check_picture(const View *view, double lag, const Py_buffer *pixels, const Placed *entries,
                                 int count) {
    const Camera *camera = &view->camera;
    if (!frame_fits(&view->frame, pixels)) return "the frame has the wrong size";
    if (!lies_in(fabs(camera->x), 0, MAX_COORDINATE) || !lies_in(fabs(camera->y), 0, MAX_COORDINATE) ||
        !lies_in(camera->height, MIN_CAMERA_HEIGHT, MAX_CAMERA_HEIGHT) || !lies_in(camera->scale, 1, MAX_SCALE))
        return "the camera is out of range";
    if (!lies_in(fabs(lag), 0, 2)) return "the picture is too far from its game frame";
    for (const Placed *placed = entries; placed < entries + count; placed++)
        if (!within(placed->sprite, 0, view->scene->sprite_count) ||
            !within(placed->palette, 0, view->scene->logical_palettes) ||
            !in_the_world(placed->x / FINE, placed->y / FINE) || !in_the_world(placed->z / FINE, placed->key) ||
            !in_the_world(placed->angle / FINE, placed->turn / FINE))
            return "an entry of the draw list is out of range";
    return NULL;
}

/* After an exception the picture is finished with the originals, and the exception is raised then. */
static ArtStatus ask_for_art(void *supplier, const TextureKey *name, Art *art) {
    SceneObject *self = supplier;
    if (PyErr_Occurred()) return LATER;
    PyObject *is_sprite = name->use == SPRITE ? Py_True : Py_False;
    Py_XSETREF(self->answer,
               PyObject_CallFunction(self->ask, "OiiI", is_sprite, name->number, name->palette, name->deltas));
    if (!self->answer || self->answer == Py_False) return LATER;
    if (self->answer == Py_None) return ORIGINAL;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(self->answer, "y#ii", &art->bytes, &size, &art->width, &art->height)) return LATER;
    if (within(art->width, 1, MAX_ART_SIDE + 1) && within(art->height, 1, MAX_ART_SIDE + 1) &&
        size == art->width * art->height * 4)
        return REPLACED;
    value_error("a texture has the wrong size");
    return LATER;
}

static void draw(SceneObject *self, View view, const Placed *entries, int count, bool smooth, bool over) {
    const Placed **order = malloc((count + 1) * sizeof *order);
    if (order) {
        for (int each = 0; each < count; each++) order[each] = &entries[each];
        qsort(order, count, sizeof *order, deepest_first);
        self->drawing = true;
        if (smooth) draw_smooth(view, &self->smooth, order, count, over);
        else draw_classic(view, order, count, over);
        self->drawing = false;
    }
    if (!order || (smooth && self->smooth.out_of_memory)) PyErr_NoMemory();
    free(order);
    Py_CLEAR(self->answer);
}

static PyObject *scene_draw(PyObject *object, PyObject *arguments, PyObject *keywords) {
    static char *names[] = {"", "", "", "", "", "smooth", "lag", "over", "reference", NULL};
    SceneObject *self = (SceneObject *)object;
    View view = {.scene = &self->scene};
    Py_buffer pixels, list;
    int smooth = false, over = false, reference = false;
    double lag = 0;
    if (self->drawing) return value_error("a picture is being drawn");
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "w*ii(dddd)y*|$pdpp", names, &pixels, &view.frame.width,
                                     &view.frame.height, &view.camera.x, &view.camera.y, &view.camera.height,
                                     &view.camera.scale, &list, &smooth, &lag, &over, &reference))
        return NULL;
    int count = list.len / sizeof(Placed);
    const char *fault = check_picture(&view, lag, &pixels, list.buf, count);
    view.frame.pixels = pixels.buf, self->smooth.lag = lag, self->smooth.reference = reference;
    if (!fault) draw(self, view, list.buf, count, smooth, over);
    PyBuffer_Release(&pixels);
    PyBuffer_Release(&list);
    return fault ? value_error(fault) : PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *scene_use_art(PyObject *object, PyObject *ask) {
    SceneObject *self = (SceneObject *)object;
    TextureCache *cache = &self->smooth.cache;
    if (self->drawing) return value_error("a picture is being drawn");
    clear_cache(cache);
    cache->ask = ask == Py_None ? NULL : ask_for_art, cache->supplier = self;
    Py_XSETREF(self->ask, Py_NewRef(ask));
    Py_RETURN_NONE;
}

static PyObject *scene_texture_bytes(PyObject *self, PyObject *Py_UNUSED(nothing)) {
    return PyLong_FromSize_t(((SceneObject *)self)->smooth.cache.bytes);
}

static PyObject *scene_fill_plain(PyObject *self, PyObject *arguments) {
    const Scene *scene = &((SceneObject *)self)->scene;
    Frame frame;
    Py_buffer pixels;
    if (!PyArg_ParseTuple(arguments, "w*ii", &pixels, &frame.width, &frame.height)) return NULL;
    bool possible = frame_fits(&frame, &pixels) && scene->tile_count > 0;
    frame.pixels = pixels.buf;
    int tile = scene->tile_count / 2;
    if (possible) fill_plain(&frame, scene->tiles + tile * TILE_AREA, palette_of(scene, tile * PALETTES_PER_TILE));
    PyBuffer_Release(&pixels);
    return possible ? Py_NewRef(Py_None) : value_error("the frame has the wrong size, or there is no tile");
}

static PyMethodDef scene_methods[] = {
    {"show_tile", scene_show_tile, METH_VARARGS, NULL},
    {"draw", (PyCFunction)(void (*)(void))scene_draw, METH_VARARGS | METH_KEYWORDS, NULL},
    {"use_art", scene_use_art, METH_O, NULL},
    {"texture_bytes", scene_texture_bytes, METH_NOARGS, NULL},
    {"fill_plain", scene_fill_plain, METH_VARARGS, NULL},
    {0},
};

static PyTypeObject scene_type = {
    .ob_base = PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "gta_ext.raster.Scene",
    .tp_basicsize = sizeof(SceneObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = scene_new,
    .tp_dealloc = scene_free,
    .tp_methods = scene_methods,
};

PyMODINIT_FUNC PyInit_raster(void) {
    static PyModuleDef definition = {.m_base = PyModuleDef_HEAD_INIT, .m_name = "gta_ext.raster", .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &scene_type) < 0) Py_CLEAR(module);
    return module;
}
