"""Finds nginx. Run as a script, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# The system's package is only unpacked: installed, it would start serving on port 80.
UNPACKED = Path(sys.prefix) / "nginx"


def find():
    folders = [os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")]
    return shutil.which(os.environ.get("NGINX", "nginx"), path=os.pathsep.join(folders))


def install():
    if not shutil.which("apt-get"):
        return
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
    # Older releases of Debian and Ubuntu have the program in the second.
    for package in ("nginx", "nginx-light"):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder).chmod(0o777)  # apt downloads as a user of its own
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=False)
            for archive in Path(folder).glob("*.deb"):
                subprocess.run(["dpkg-deb", "--extract", archive, UNPACKED], check=True)
        if find():
            return


if __name__ == "__main__":
    if find() is None:
        install()
    print("nginx:", find() or "not found")
