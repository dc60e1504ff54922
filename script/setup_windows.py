"""What script/setup does, for Windows. script/play.cmd runs it."""

import subprocess
import sys
import sysconfig
import venv
import zlib

from pip_failures import ROOT, why_pip_failed

ENVIRONMENT = ROOT / ".venv"


def main() -> str | None:
    if sysconfig.get_platform() != "win-amd64":
        return "I need the 64-bit Python for Intel and AMD, which runs on ARM computers too."
    stamp = ENVIRONMENT / "installed-play"
    wanted = f"{ROOT} {sys.version} {zlib.crc32((ROOT / 'pyproject.toml').read_bytes())}".encode()
    installed = stamp.read_bytes() if stamp.exists() else None
    if installed == wanted:
        return None
    # Every Python uses the same folder here, so pip would keep what was built for the last one.
    is_for_another_python = installed is not None and sys.version.encode() not in installed
    print("Installing the game's Python packages. This takes a minute or two.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, clear=is_for_another_python, with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        return f"I could not make a Python environment in {ROOT}: {error}"
    pip = [ENVIRONMENT / "Scripts" / "python.exe", "-m", "pip", "--disable-pip-version-check"]
    result = subprocess.run(
        [*pip, "install", "--editable", ".[screen-reader,web]"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if result.returncode:
        log = ENVIRONMENT / "pip.log"
        log.write_text(result.stdout + result.stderr, "utf-8")
        cause = why_pip_failed(result.stderr)
        return f"I could not install the Python packages. {cause}\nThe details are in {log}"
    stamp.write_bytes(wanted)
    return None


if __name__ == "__main__":
    sys.exit(main())
