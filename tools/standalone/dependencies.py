"""Which of the installed packages the game needs, and which merely lie beside them."""

import tomllib
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement


def needed_by(project: Path) -> list[Distribution]:
    """Its dependencies, and theirs."""
    declared = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))
    waiting = [Requirement(line) for line in declared["project"]["dependencies"]]
    found: dict[str, Distribution] = {}
    while waiting:
        requirement = waiting.pop()
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        package = distribution(requirement.name)
        if package.name not in found:
            found[package.name] = package
            waiting += map(Requirement, package.requires or ())
    return [found[name] for name in sorted(found)]


def modules_outside(packages: list[Distribution]) -> list[str]:
    """The top-level modules of everything else that is installed."""
    names = {"zmej", *(package.name for package in packages)}
    owned = packages_distributions().items()
    return sorted(module for module, owners in owned if names.isdisjoint(owners))
