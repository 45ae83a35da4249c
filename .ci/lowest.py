"""Fail unless each dependency of the installed package, extras included, is at its lower limit."""

import sys
from importlib.metadata import requires, version

from packaging.requirements import Requirement
from packaging.version import Version

for requirement in map(Requirement, requires("regretcore") or ()):
    limits = [Version(each.version) for each in requirement.specifier if each.operator == ">="]
    installed = Version(version(requirement.name))
    if limits != [installed]:
        sys.exit(f"{requirement.name} {installed} is not the lower limit of {requirement}")
    print(requirement.name, installed)
