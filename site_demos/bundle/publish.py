"""Adds the checked-out commit's site to the `gh-pages` branch, with mike. It pushes nothing."""

import json
import os
import subprocess
import sys
from pathlib import Path

import click
from mike import git_utils
from packaging.version import Version

from site_demos.bundle.citation import DEVELOPMENT, LATEST, WORK
from site_demos.bundle.paths import SERVICE_WORKER

BRANCH = "gh-pages"


def output_of(*command: str, **settings: str) -> str:
    # mike looks for `mkdocs` on the path.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path} | settings
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if result.returncode:
        raise click.ClickException(f"`{' '.join(command[:2])}` failed; its error is above")
    return result.stdout.strip()


def published_releases() -> dict[str, str | None]:
    """Each release on the branch, with the commit that it was built from if that is recorded."""
    return {
        entry["version"]: entry.get("properties", {}).get("commit")
        for entry in json.loads(output_of("mike", "list", "--json"))
        if entry["version"] != DEVELOPMENT
    }


def copy_worker_to_root(edition: str) -> None:
    """A service worker serves only its own folder, so the root and `latest/` need one too."""
    script = git_utils.read_file(BRANCH, f"{edition}/{SERVICE_WORKER.name}")
    with git_utils.Commit(BRANCH, "Serve the root offline", allow_empty=True) as commit:
        commit.add_file(git_utils.FileInfo(SERVICE_WORKER.name, script))


@click.command()
@click.argument("edition")
def publish(edition: str) -> None:
    """Publish the site as EDITION: `dev`, or the release's number or tag."""
    edition = edition.removeprefix("v")
    if edition not in (DEVELOPMENT, WORK["version"]):
        raise click.ClickException(
            f"this commit is version {WORK['version']}: publish that or {DEVELOPMENT},"
            f" not {edition!r}"
        )
    if not os.environ.get("LCS_SITE_URL"):
        raise click.ClickException("set LCS_SITE_URL, because every citation holds that address")
    if output_of("git", "status", "--porcelain"):
        raise click.ClickException("commit your changes first, because the site names its commit")
    commit, date = output_of("git", "log", "-1", "--format=%H %cs").split()

    releases = published_releases()
    if edition in releases:
        if releases[edition] != commit:
            raise click.ClickException(
                f"{edition} is already published from another commit, and may have been cited;"
                " give this one a new version number"
            )
        click.echo(f"{edition} is already published from this commit.")
        return

    is_release = edition != DEVELOPMENT
    is_latest = is_release and all(Version(edition) > Version(other) for other in releases)
    output_of(
        *("mike", "deploy", edition, *([LATEST] if is_latest else [])),
        # Redirects work on any host, and leave the permanent address in the reader's address bar.
        *("--update-aliases", "--alias-type=redirect", f"--prop-set-string=commit={commit}"),
        LCS_EDITION=edition,
        LCS_COMMIT=commit,
        LCS_COMMIT_DATE=date,
    )
    output_of("mike", "set-default", LATEST if is_release or releases else DEVELOPMENT)
    copy_worker_to_root(edition)
    click.echo(f"{edition} is on the {BRANCH} branch.")


if __name__ == "__main__":
    publish()
