"""An SDK that is generated from a running Gitea's own Swagger 2.0 spec, against that Gitea and recordings of it."""

import json
import os
import pwd
import secrets
import shutil
import urllib.request
from pathlib import Path
from typing import Any

from support import (
    PATIENCE,
    Consumer,
    expect_in,
    expect_not_in,
    free_port,
    installed,
    is_open,
    listening,
    run,
    running,
    wait_until,
    write,
)

HERE: Path = Path(__file__).parent
SETTINGS: str = """
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
ENABLE_GZIP = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""


def process_options(home: Path) -> dict[str, Any]:
    """Gitea has to run as an ordinary user who owns its folder."""
    user = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "USER": user.pw_name}
    options = {"cwd": home, "env": environment}
    if os.getuid() == 0:
        for item in [home, *home.iterdir()]:
            shutil.chown(item, user.pw_uid, user.pw_gid)
        options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
    return options


def record_with_mitmproxy(recording: list[str | Path], har: Path) -> None:
    """Runs the probe through mitmproxy, which writes its file as it stops."""
    port = free_port()
    settings = ["--set", f"hardump={har}", "--set", f"confdir={har.parent / 'mitmproxy'}"]
    command = [installed("mitmdump"), "--quiet", "--listen-host", "127.0.0.1", "-p", str(port), *settings]
    with running(command) as proxy:
        wait_until(lambda: proxy.poll() is not None or is_open(port), "mitmproxy to start")
        run(*recording, har.with_suffix(".unused"), str(port), timeout=PATIENCE)
        proxy.terminate()
        proxy.wait(PATIENCE)


def check_traffic(consumer: Consumer, sdk: Path, recordings: list[Path]) -> None:
    # The command plugin builds the command.
    consumer.swift("package", "--allow-writing-to-package-directory", "retriever", "--version")
    tool = next(filter(Path.exists, map(consumer.product, ["retriever-tool", "retriever"])))

    def report(spec: Path, har: Path) -> str:
        return run(tool, "check", spec, "--config", sdk / "retriever.json", "--traffic", har, status=3)

    for har in recordings:
        found = report(sdk / "api-spec.json", har)
        expect_in(found, "issueGetIssue 200 $.assignee: expected a value but found null")
        expect_in(found, "Never reached (2 of 9):\n  repoCreateFile\n  repoGetRawFile\n")
        expect_not_in(found, "Would fail")
        expect_not_in(found, "no such operation")

    spec = json.loads((sdk / "api-spec.json").read_text())
    spec["definitions"]["Issue"]["properties"]["title"] = {"type": "integer"}
    found = report(write(recordings[-1].with_name("wrong.json"), json.dumps(spec)), recordings[-1])
    expect_in(found, "Would fail a call in the SDK (4):\n  issueCreateIssue 201 $.title: expected a 64-bit integer")


def check(consumer: Consumer, scratch: Path) -> None:
    port = free_port()
    settings = write(scratch / "app.ini", SETTINGS.format(port=port))
    gitea = [installed("gitea"), "--work-path", scratch, "--config", settings]
    options = process_options(scratch)
    run(*gitea, "migrate", **options)
    as_rex = ["--username", "rex"]
    account = ["--email", "rex@example.com", "--password", secrets.token_hex(), "--must-change-password=false"]
    run(*gitea, "admin", "user", "create", *as_rex, *account, **options)
    printed = run(*gitea, "admin", "user", "generate-access-token", *as_rex, "--scopes", "all", "--raw", **options)
    token = printed.split()[-1]
    api = f"http://127.0.0.1:{port}/api/v1"
    ours = scratch / "recorder.har"
    theirs = scratch / "mitmproxy.har"

    with listening([*gitea, "web"], port, **options):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        sdk = consumer.add_sdk("Gitea", HERE / "GiteaAPI")
        with direct.open(f"http://127.0.0.1:{port}/swagger.v1.json", timeout=120) as reply:
            (sdk / "api-spec.json").write_bytes(reply.read())
        consumer.add_mocks("Gitea")
        probe = [consumer.add_program(HERE / "GiteaProbe", "GiteaAPI", "GiteaMocks"), api, token]
        # The spec is not ours, so the generator may have warnings about it. The compiler may not.
        consumer.build(spec_may_warn=True)
        print(run(*probe, "operations", scratch, timeout=300), end="")

        run(*probe, "record", ours)
        headers = {"Authorization": f"token {token}"}
        direct.open(urllib.request.Request(f"{api}/repos/rex/garden", headers=headers, method="DELETE")).close()
        record_with_mitmproxy([*probe, "record"], theirs)

    for secret in (token, "rex@example.com"):
        expect_in(theirs.read_text(), secret)
        expect_not_in(ours.read_text(), secret)

    # The test that has just passed against Gitea, now that Gitea has stopped.
    run(*probe, "replay", ours)
    run(*probe, "replay", theirs)
    run(*probe, "keep")
    check_traffic(consumer, sdk, [ours, theirs])

    # The other way round, mitmproxy reads what the recorder wrote.
    listing = run(installed("mitmdump"), "--no-server", "--set", f"confdir={scratch / 'mitmproxy'}", "-r", ours)
    expect_in(listing, f"PATCH {api}/repos/rex")
