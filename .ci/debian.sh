# shellcheck shell=bash
# Sourced by each script of this folder, from the checkout's root.

# Usage: install_packages PACKAGE...
install_packages() {
    local package status missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package; do
        status=$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null || true)
        [[ $status == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    timeout 300 "${as_root[@]}" apt-get update
    timeout 900 "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Usage: conda_create FOLDER [OPTION...] PACKAGE...
conda_create() {
    if ! command -v micromamba >/dev/null; then
        echo "This stage needs micromamba, to fetch from conda-forge: ${*:2}" >&2
        return 1
    fi
    timeout 600 micromamba create --yes --quiet --override-channels -c conda-forge --prefix "$@"
}
