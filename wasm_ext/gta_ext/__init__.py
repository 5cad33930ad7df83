"""The C extensions: pixels and samples."""
