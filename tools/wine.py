"""Runs the tests on Windows' own Python, under Wine. See docs/dev/windows.md.

python tools/wine.py [PYTEST ARGUMENTS]
python tools/wine.py --run PROGRAM [ARGUMENTS]    such as sunbright, python or cmd
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".wine_cache"
PYTHON, WHEELS, INSTALLED = CACHE / "python", CACHE / "wheels", CACHE / "installed"
VERSION = "3.11"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))},
    "WINEPREFIX": str(CACHE / "prefix"),
    "WINEPATH": ";".join(windows_path(PYTHON / folder) for folder in ("", "Scripts", "Library/bin")),
    # Wine's own C library lacks a function that NumPy calls. Nothing needs its .NET or its browser.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",  # Wine spells file names by the locale.
}


def need(program: str, how: str) -> None:
    if not shutil.which(program):
        sys.exit(f"{program} is not on the PATH. {how}")


def step(what: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    print(f"{what}...", file=sys.stderr)
    done = subprocess.run(command, input=b"", capture_output=True, env=env, check=False)
    if done.returncode:
        sys.exit(f"{(done.stdout + done.stderr).decode(errors='replace')}\n{what} failed.")


def requirements() -> list[str]:
    file = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = file["project"]
    # pip reads markers for the system that it runs on, so it would miss what only Windows needs.
    unseen = ["colorama", "editables"]
    return [
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
        *file["build-system"]["requires"],
        *unseen,
    ]


def supply_random_numbers() -> None:
    """resvg calls Windows 10's ProcessPrng, which Wine 8 has only under an older name."""
    library = CACHE / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        need("ld", "On Debian: apt-get install binutils")
        exports = CACHE / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        step(f"Making {library.name}", "ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", library)


def set_up() -> None:
    """Once, and again whenever the dependencies change."""
    wanted = requirements()
    if INSTALLED.exists() and INSTALLED.read_text().splitlines() == wanted:
        return
    if not (PYTHON / "python.exe").exists():
        need("micromamba", "It fetches Windows' Python from conda-forge.")
        create = ["micromamba", "create", "-y", "--platform", "win-64", "-c", "conda-forge", "-p", PYTHON]
        step("Fetching Windows' Python", *create, f"python={VERSION}")
    download = [sys.executable, "-m", "pip", "download", "-d", WHEELS, "--only-binary", ":all:"]
    step("Fetching wheels", *download, "--platform", "win_amd64", "--python-version", VERSION, *wanted)
    step("Setting Wine to Windows 10", "wine", "winecfg", "-v", "win10", env=ENVIRONMENT)
    step("Installing pip", "wine", "python", "-m", "ensurepip", env=ENVIRONMENT)
    install = ["wine", "python", "-m", "pip", "install", "--no-index", "-f", windows_path(WHEELS)]
    step("Installing Sunbright", *install, "-e", f"{windows_path(ROOT)}[test]", env=ENVIRONMENT)
    INSTALLED.write_text("\n".join(wanted))


def main(arguments: list[str]) -> None:
    need("wine", "On Debian: apt-get install wine wine64")
    set_up()
    supply_random_numbers()
    if arguments[:1] == ["--run"]:
        command = arguments[1:]
    else:
        os.chdir(ROOT)
        command = ["python", "-m", "pytest", *arguments]
    if sys.stdout.isatty() and sys.stderr.isatty():
        os.execvpe("wine", ["wine", *command], ENVIRONMENT)
    # Wine's services are started first, or they would inherit the pipe below and keep it open.
    nowhere = subprocess.DEVNULL
    subprocess.run(
        ["wine", "cmd", "/c", "exit"], stdin=nowhere, stdout=nowhere, stderr=nowhere, env=ENVIRONMENT
    )
    # Under Wine, Python cannot start if its output goes straight to a file, so it is passed on from a pipe.
    with subprocess.Popen(
        ["wine", *command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=ENVIRONMENT, bufsize=0
    ) as process:
        while data := process.stdout.read(4096):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
    sys.exit(process.returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
