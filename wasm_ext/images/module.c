/* gta_ext.images. `images.pyi` is the reference. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "images.h"

static PyObject *images_unfilter(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Py_buffer row, above;
    int filter, step;
    if (!PyArg_ParseTuple(arguments, "iw*y*i", &filter, &row, &above, &step)) return NULL;
    int sound = FILTER_NONE <= filter && filter <= FILTER_PAETH && above.len == row.len && step >= 1;
    if (sound && filter != FILTER_NONE) unfilter(filter, row.buf, above.buf, row.len, step);
    PyBuffer_Release(&row);
    PyBuffer_Release(&above);
    return sound ? Py_NewRef(Py_None) : PyErr_Format(PyExc_ValueError, "a filter or a size is out of range");
}

static PyObject *images_nearest_colours(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Py_buffer pixels, palette, unused;
    if (!PyArg_ParseTuple(arguments, "y*y*y*", &pixels, &palette, &unused)) return NULL;
    PyObject *out = pixels.len % 4 == 0 && palette.len == 3 * COLOURS && unused.len == COLOURS
                        ? PyBytes_FromStringAndSize(NULL, pixels.len / 4)
                        : PyErr_Format(PyExc_ValueError, "a size is out of range");
    if (out) nearest_colours(pixels.buf, pixels.len / 4, palette.buf, unused.buf, (uint8_t *)PyBytes_AS_STRING(out));
    PyBuffer_Release(&pixels);
    PyBuffer_Release(&palette);
    PyBuffer_Release(&unused);
    return out;
}

PyMODINIT_FUNC PyInit_images(void) {
    static PyMethodDef functions[] = {{"unfilter", images_unfilter, METH_VARARGS, NULL},
                                      {"nearest_colours", images_nearest_colours, METH_VARARGS, NULL},
                                      {0}};
    static PyModuleDef definition = {
        .m_base = PyModuleDef_HEAD_INIT, .m_name = "gta_ext.images", .m_size = -1, .m_methods = functions};
    return PyModule_Create(&definition);
}
