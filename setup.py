"""Adds one step to the build that pyproject.toml describes: compiling the bundled YAML."""

import importlib.util
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithData(build_py):
    def run(self):
        super().run()
        sys.dont_write_bytecode = True
        for name, folder in self.package_dir.items():  # so that the source can be imported where it lies
            spec = importlib.util.spec_from_file_location(name, Path(folder, "__init__.py").resolve())
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])

        from overclaim.config.bundled import write_compiled
        from overclaim.model.errors import OverclaimError

        package = self.package_dir["overclaim"] if self.editable_mode else Path(self.build_lib, "overclaim")
        try:
            write_compiled(str(package), is_editable=self.editable_mode)
        except OverclaimError as error:
            sys.exit(f"error: {error}")


setup(cmdclass={"build_py": BuildWithData})
