/* gta_ext.flat. `flat.pyi` is the reference. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "stretch.h"

enum { MAX_SIDE = 16384, FARTHEST = 1 << 24 };

static bool fits(const Py_buffer *buffer, Canvas *canvas) {
    canvas->pixels = buffer->buf;
    return canvas->width >= 0 && canvas->width <= MAX_SIDE && canvas->height >= 0 && canvas->height <= MAX_SIDE &&
           buffer->len == (Py_ssize_t)canvas->width * canvas->height * 4;
}

static bool near(int edge) { return -FARTHEST <= edge && edge <= FARTHEST; }

static PyObject *outcome(const char *fault) {
    return fault ? PyErr_Format(PyExc_ValueError, "%s", fault) : Py_NewRef(Py_None);
}

/* A HUD makes some fifty small calls a picture, and PyArg_ParseTuple would take as long as their drawing. */
static bool read_int(PyObject *number, int *value) {
    return (*value = PyLong_AsInt(number)) != -1 || !PyErr_Occurred();
}

static bool read_four(PyObject *tuple, int *a, int *b, int *c, int *d) {
    if (!PyTuple_Check(tuple) || PyTuple_GET_SIZE(tuple) != 4)
        return PyErr_Format(PyExc_TypeError, "a box or a colour must be a tuple of four numbers");
    return read_int(PyTuple_GET_ITEM(tuple, 0), a) && read_int(PyTuple_GET_ITEM(tuple, 1), b) &&
           read_int(PyTuple_GET_ITEM(tuple, 2), c) && read_int(PyTuple_GET_ITEM(tuple, 3), d);
}

static bool read_box(PyObject *tuple, Box *box) {
    return read_four(tuple, &box->left, &box->top, &box->right, &box->bottom);
}

/* A buffer, its width and its height. On success, the buffer must be released. */
static bool read_canvas(PyObject *const *arguments, int access, Py_buffer *buffer, Canvas *canvas) {
    return read_int(arguments[1], &canvas->width) && read_int(arguments[2], &canvas->height) &&
           PyObject_GetBuffer(arguments[0], buffer, access) == 0;
}

static PyObject *flat_stretch(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count) {
    Py_buffer pixels, texels;
    Canvas frame, image;
    Box place, window;
    int filter;
    if (count != 9) return PyErr_Format(PyExc_TypeError, "stretch takes 9 arguments");
    if (!read_box(arguments[6], &place) || !read_box(arguments[7], &window) || !read_int(arguments[8], &filter) ||
        !read_canvas(arguments, PyBUF_WRITABLE, &pixels, &frame))
        return NULL;
    if (!read_canvas(arguments + 3, PyBUF_SIMPLE, &texels, &image)) {
        PyBuffer_Release(&pixels);
        return NULL;
    }
    const char *fault = NULL;
    bool done = true;
    if (!fits(&pixels, &frame) || !fits(&texels, &image)) fault = "a buffer has the wrong size";
    else if (!near(place.left) || !near(place.top) || !near(place.right) || !near(place.bottom))
        fault = "the place is out of range";
    else if (filter < 0 || filter >= FILTERS) fault = "the filter is unknown";
    else if (texels.len) done = stretch(frame, image, place, window, filter);
    PyBuffer_Release(&pixels);
    PyBuffer_Release(&texels);
    return done ? outcome(fault) : PyErr_NoMemory();
}

static PyObject *flat_fill(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count) {
    Py_buffer pixels;
    Canvas frame;
    Box place;
    int red, green, blue, alpha;
    if (count != 5) return PyErr_Format(PyExc_TypeError, "fill takes 5 arguments");
    if (!read_box(arguments[3], &place) || !read_four(arguments[4], &red, &green, &blue, &alpha) ||
        !read_canvas(arguments, PyBUF_WRITABLE, &pixels, &frame))
        return NULL;
    const char *fault = NULL;
    if (!fits(&pixels, &frame)) fault = "a buffer has the wrong size";
    else if ((red | green | blue | alpha) & ~255) fault = "the colour is out of range";
    else if (place.left < frame.width) fill(frame, place, red | green << 8 | blue << 16 | (Pixel)alpha << 24);
    PyBuffer_Release(&pixels);
    return outcome(fault);
}

PyMODINIT_FUNC PyInit_flat(void) {
    static PyMethodDef functions[] = {{"stretch", (PyCFunction)(void (*)(void))flat_stretch, METH_FASTCALL, NULL},
                                      {"fill", (PyCFunction)(void (*)(void))flat_fill, METH_FASTCALL, NULL},
                                      {0}};
    static PyModuleDef definition = {
        .m_base = PyModuleDef_HEAD_INIT, .m_name = "gta_ext.flat", .m_size = -1, .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddIntMacro(module, NEAREST) || PyModule_AddIntMacro(module, CRISP) ||
                   PyModule_AddIntMacro(module, BILINEAR)))
        Py_CLEAR(module);
    return module;
}
