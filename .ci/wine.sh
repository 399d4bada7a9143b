# shellcheck shell=bash
# Sourced from the checkout's root. Puts a Windows Python with the project's dependencies in
# build/wine, unless it is there, and sets the variables with which Wine runs it.
source .ci/debian.sh
install_packages wine wine64 xvfb xauth openbox xdotool libxcursor1 libxfixes3 libxi6 libxrandr2

wine_folder=$PWD/build/wine
windows_python=$wine_folder/python

export WINDOWS_PYTHON=$windows_python/python.exe
export WINEPREFIX=$wine_folder/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEPATH="Z:${windows_python//\//\\};Z:${windows_python//\//\\}\\Library\\bin"
# No offer to install Mono or Gecko, no entries in the desktop's menu and no debugger that waits
# after a crash. Wine's own C runtime lacks functions that numpy calls, and its XInput can hang.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
WINEDLLOVERRIDES+=";xinput1_4,xinput1_3,xinput9_1_0="
export SDL_XINPUT_ENABLED=0
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true' EXIT

# Usage: windows_python SECONDS ARGUMENT...
windows_python() {
    # Python cannot start under Wine unless its output is a pipe.
    # shellcheck disable=SC2016
    timeout --kill-after 10 "$1" xvfb-run --auto-servernum \
        sh -c 'wine "$@"; status=$?; wineserver --kill; exit $status' - "$WINDOWS_PYTHON" "${@:2}" \
        </dev/null 2>&1 | cat
}

if ! cmp --silent pyproject.toml "$wine_folder/made-for.toml"; then
    rm -rf "$wine_folder"
    mkdir -p "$wine_folder"
    # 3.12 needs calls that Wine 8 lacks.
    conda_create "$windows_python" --platform win-64 python=3.11
    # Left by the Linux installer. To Windows, lib would be the same folder as Lib.
    rm -rf "${windows_python:?}"/{lib,bin}
    # lzstring is pure Python, and its last release has no wheel.
    timeout 600 .venv/bin/uv pip install --quiet --target "$windows_python/Lib/site-packages" \
        --python .venv --python-platform windows --python-version 3.11 --only-binary :all: \
        --no-binary lzstring -r pyproject.toml --extra test pyinstaller
    timeout 300 xvfb-run --auto-servernum \
        sh -c 'wineboot --init && wine winecfg -v win10 && wineserver --wait' </dev/null
    cp pyproject.toml "$wine_folder/made-for.toml"
fi
