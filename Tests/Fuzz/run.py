#!/usr/bin/env python3
"""Runs each of our parsers under libFuzzer and AddressSanitizer, on Linux. The image seeds need ImageMagick."""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

HERE: Path = Path(__file__).resolve().parent
PROJECT: Path = HERE.parents[1]
MODULES: list[str] = [
    "RetrieverGenerator",
    "RetrieverInspection",
    "RetrieverRuntime",
    "RetrieverImages",
    "RetrieverTesting",
]
CRASH_REPORT_LINES: int = 60
JSON: bytes = b'{"a": [1, -2.5e3, true, null, "\\u00e9\\ud83d\\udc36\\n\xc3\xa9"], "b": {"c": "AQID"}}'
REPLY_HEAD: bytes = (
    b'{"status":200,"headers":[{"name":"Cache-Control","value":"max-age=60, stale-if-error=9"}],'
    b'"lastWrite":"6F9619FF-8B86-D011-B42D-00C04FC964FF"}'
)
STORED_REPLY: bytes = struct.pack(">I", len(REPLY_HEAD)) + REPLY_HEAD + b"[1]"
# A file of the reply cache up to its payload: the signature, version, date, lifetime and flag, then the name "a", an
# ETag, no Last-Modified, and the payload's length.
CACHE_FILE_START: bytes = struct.pack(
    ">4sHQIBH1sH3sHQ", b"RREP", 1, 1_000_000_000, 60, 0, 1, b"a", 3, b'"1"', 0, len(STORED_REPLY)
)
WRITE_LOG: bytes = (
    b'{"start":"6F9619FF-8B86-D011-B42D-00C04FC964FF","records":[{"id":"7F9619FF-8B86-D011-B42D-00C04FC964FF",'
    b'"isConfirmed":true,"scope":{"paths":[{"steps":[{"checksum":1,"isParameter":false}]}],'
    b'"topics":[{"words":" dog"}]}}]}'
)
HAR: bytes = rb"""{"log": {"creator": {"name": "mitmproxy", "version": "1"}, "_hiddenNames": ["pin"], "entries": [{
"startedDateTime": "2031-03-04T05:06:07.6+05:30",
"request": {"method": "POST", "url": "https://a:b@c:1/d?code=e&state=%2F", "bodySize": 3,
  "headers": [{"name": "Cookie", "value": "a=12345678"}],
  "postData": {"mimeType": "multipart/form-data; boundary=B", "text": "--B\r\nA: b\r\n\r\n\u00e9\r\n--B--"}},
"response": {"status": 200, "content": {"size": 9, "encoding": "base64", "text": "eyJwaW4iOjF9"}}}, {
"request": {"method": "GET", "url": "http://a", "postData": {"text": "{\"token\": [\"\udc89\"]}"}}}]}}"""
SEEDS: dict[str, list[bytes]] = {
    "spec-json": [JSON, b'\xef\xbb\xbf/* a */ {"a": 1, // b\r\n "c": [1,],}', JSON.decode().encode("utf-16")],
    "spec-yaml": [
        b"%YAML 1.2\n---\na: &x {b: [1, 0x1F, ~], 'c''': \"\\x41\\\n d\"}\ne:\n  <<: *x\n  ? f\n  : - !!str 1\n...\n",
        b"a: |+2\n   b\n\nc: >-\n  d\n  e # f\ng:\n- h: i\n  j\n- [k: l]\n",
    ],
    "reader": [
        JSON,
        b"[18446744073709551615, 1e-7, 0.1000000000000000000001]",
        b'["0a1b2c3d-0000-4000-8000-00000000000f"]',
    ],
    "tolerant": [
        b'{"id": 1, "costs": [1.5, null, "x"], "tags": {"a": "0a1b2c3d-0000-4000-8000-00000000000f", "b": 1}}',
        b'{"id": 1, "guests": [{"id": 2, "guests": null, "tags": []}, [1, 2], [[3], {"id": true}], "a"]}',
    ],
    "dates": [
        b"2031-03-04T05:06:07.654321+05:30",
        b"9999-12-31T23:59:60Z",
        b"2024-02-29",
        b"Sun, 06 Nov 1994 08:49:37 GMT",
    ],
    "events": [b"\xef\xbb\xbf: a\r\nevent: b\rid: 1\nretry: 20\ndata: c\ndata\n\n", b'{"a": 1}\r\n\n\x1e[2]\n3'],
    "har-replay": [HAR],
    "har-check": [HAR],
    "images": [],
    "reply-head": [
        b"HTTP/2 200\r\nLocation: http://[::1]/%2F\xc3\xa9?[]#a\r\nLink: <a>;\r\n rel=next\r\n\r\nB: \xe9\r\n"
    ],
    "stored-reply": [STORED_REPLY, CACHE_FILE_START + STORED_REPLY, WRITE_LOG],
    "http": [
        b"POST /a?b HTTP/1.1\r\nHost: c\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\nde",
        b"PUT / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2;b\r\ncd\r\n0\r\nE: f\r\n\r\n",
    ],
}


def build(folder: Path) -> None:
    common = ["swiftc", "-sanitize=fuzzer,address", "-gline-tables-only", "-wmo"]
    common += ["-parse-as-library", "-swift-version", "6", "-package-name", "Retriever", "-I", folder]
    for module in MODULES:
        sources = sorted((PROJECT / "Sources" / module).rglob("*.swift"))
        outputs = ["-enable-testing", "-emit-module", "-c", "-module-name", module, "-o", f"{module}.o"]
        subprocess.run([*common, *outputs, *sources], cwd=folder, check=True)
    outputs = ["-c", "-module-name", "Targets", "-o", "Targets.o"]
    subprocess.run([*common, *outputs, *HERE.glob("*.swift")], cwd=folder, check=True)
    subprocess.run([*common, *folder.glob("*.o"), "-o", "fuzz"], cwd=folder, check=True)


def fuzz(target: str, folder: Path, seconds: int) -> bool:
    corpus = folder / target
    corpus.mkdir(exist_ok=True)
    for index, seed in enumerate(SEEDS[target]):
        (corpus / f"seed{index}").write_bytes(seed)
    if target == "images":
        for suffix in ("png", "jpg", "gif", "webp"):
            subprocess.run(["convert", "-size", "3x2", "xc:red", "-strip", corpus / f"seed.{suffix}"], check=True)
    limits = [f"-max_total_time={seconds}", "-max_len=2048", "-timeout=20", f"-artifact_prefix={folder}/{target}-"]
    environment = {**os.environ, "FUZZ_TARGET": target, "ASAN_OPTIONS": "detect_leaks=0"}
    result = subprocess.run(
        [folder / "fuzz", *limits, corpus], env=environment, capture_output=True, text=True, errors="replace"
    )
    lines = result.stderr.splitlines()
    shown = lines[-CRASH_REPORT_LINES:] if result.returncode else lines[-1:]
    print(f"{target}: " + "\n".join(shown), flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(SEEDS)}; by default all")
    parser.add_argument("--seconds", type=int, default=300, help="for each target")
    parser.add_argument(
        "--folder", type=Path, default=Path(tempfile.gettempdir()) / "retriever-fuzz", help="keeps inputs"
    )
    parser.add_argument("--skip-build", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    if not options.skip_build:
        build(options.folder.resolve())
    passed = [fuzz(target, options.folder.resolve(), options.seconds) for target in options.targets or SEEDS]
    print(f"{sum(passed)} passed, {len(passed) - sum(passed)} failed")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
