"""Files from npm packages, which is where openly licensed artwork is published."""

import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterator

from platformdirs import user_cache_path

from layerweld.errors import LayerweldError


def package_files(name: str, version: str, pattern: str) -> Iterator[tuple[str, str]]:
    """The path and text of each file that matches. A package is fetched once."""
    cache = user_cache_path("layerweld-training", appauthor=False)
    archive = cache / f"{name.removeprefix('@').replace('/', '-')}-{version}.tgz"
    if not archive.exists():
        package, npm = f"{name}@{version}", shutil.which("npm")
        cache.mkdir(parents=True, exist_ok=True)
        if not npm or subprocess.run([npm, "pack", package], cwd=cache, capture_output=True).returncode:
            raise LayerweldError(f"Could not fetch {package}: training needs npm and a network connection")
    with tarfile.open(archive) as files:
        for member in files:
            if re.search(pattern, member.name) and (file := files.extractfile(member)):
                yield member.name, file.read().decode()
