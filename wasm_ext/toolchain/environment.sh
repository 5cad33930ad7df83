#!/bin/sh
# Makes the virtual environment $1 on Python 3.14: the one on PATH, else one from uv, else one from micromamba.
set -eu
venv=$1
private=$PWD/build/python

if command -v python3.14 >/dev/null && python3.14 -c '' 2>/dev/null; then
    python=python3.14
elif [ -x "$private/bin/python3.14" ]; then
    python=$private/bin/python3.14
elif command -v uv >/dev/null && uv python install --quiet --no-bin 3.14; then
    python=$(uv python find --system 3.14)
elif command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$private" --channel conda-forge python=3.14 >/dev/null
    python=$private/bin/python3.14
else
    echo "Python 3.14 is needed: put python3.14, uv or micromamba on PATH." >&2
    exit 1
fi
"$python" -m venv --clear "$venv"
