"""`memref laplaspack`. A command imports only what it uses, so that recall starts quickly."""

import gc
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from memref.formats.laplaspack import reader
from memref.formats.laplaspack.graph import as_text
from memref.formats.laplaspack.recall import Recall
from memref.frontends.terminal import print_json, print_verdict, warn
from memref.io.display import one_line
from memref.io.errors import InputError
from memref.io.pointer import Json

app = typer.Typer(
    help="laplaspack: a graph of memory and its LMD source, in one SQLite file.",
    no_args_is_help=True,
)

Output = Annotated[Path, typer.Option("--output", "-o", help="The pack to write.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the output if it exists.")]
Owner = Annotated[str, typer.Option(help="The author of the new commit.")]
Key = Annotated[Path, typer.Option(help="The file of the private key.")]
Node = Annotated[str, typer.Argument(help="A stable id, a slug or a label.")]


@app.callback()
def _start() -> None:
    # A graph is many objects and no garbage, so the collector would only scan it again and again.
    gc.freeze()
    gc.disable()


@app.command()
def build(
    sources: list[Path],
    output: Output,
    name: Annotated[
        str | None, typer.Option(help="The pack's name. Default: that of the first file.")
    ] = None,
    owner: Owner = "",
    allow_dangling: Annotated[
        bool, typer.Option("--allow-dangling", help="Only warn of undeclared nodes.")
    ] = False,
    overwrite: Overwrite = False,
) -> None:
    """Build a pack from LMD files or folders. Each file is one shard."""
    from memref.frontends.laplaspack import building

    warnings = building.build(
        sources, output, name=name, owner=owner, allow_dangling=allow_dangling, overwrite=overwrite
    )
    for finding in warnings:
        print(one_line(str(finding)), file=sys.stderr)
    for file in building.passed_over(sources, output):
        warn(f"{file}: was left behind: a folder's shards are its .lmd files")


@app.command()
def source(
    pack: Path, shard: Annotated[str | None, typer.Option(help="Print only this shard.")] = None
) -> None:
    """Print a pack's LMD. A single shard comes back byte for byte."""
    shards = reader.source(pack)
    if shard is None:
        text = "\n".join(shards.values())
    elif shard in shards:
        text = shards[shard]
    else:
        raise InputError(f"has no such shard; it has {', '.join(shards)}", pack)
    sys.stdout.buffer.write(text.encode())


@app.command()
def read(pack: Path) -> None:
    """Print the manifest, entities, edges and current thinks as JSON."""
    print_json(reader.read(pack))


@app.command()
def find(
    pack: Path,
    query: str,
    k: Annotated[int, typer.Option("--k", "-k", min=0, help="The most cards.")] = 5,
) -> None:
    """Search labels and fields by word."""
    _print_cards(Recall(pack).find(query, k))


@app.command()
def expand(pack: Path, node: Node) -> None:
    """Open one node: all its fields, edges and current thinks."""
    _print_cards(Recall(pack).expand(node))


@app.command()
def match(
    pack: Path,
    type: Annotated[str | None, typer.Option(help="The node's type.")] = None,
    layer: Literal["subject", "knowing"] | None = None,
    flag: Annotated[
        list[str] | None, typer.Option(help="open, contradicted or superseded.")
    ] = None,
    role: Annotated[
        str | None, typer.Option(help="The role of an edge that leaves the node.")
    ] = None,
    target_type: Annotated[
        str | None, typer.Option(help="The type at that edge's other end.")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=0, max=sys.maxsize, metavar="N", help="The most cards.")
    ] = 200,
) -> None:
    """List the nodes that pass every filter."""
    _print_cards(Recall(pack).match(type, layer, flag or (), role, target_type, limit))


@app.command()
def why(
    pack: Path,
    node: Node,
    depth: Annotated[int, typer.Option(min=0, help="The most steps; 0 lifts the limit.")] = 6,
) -> None:
    """List a node's causal ancestors, nearest first."""
    _print_cards(Recall(pack).why(node, depth or None))


@app.command()
def merge(
    first: Path,
    second: Path,
    output: Output,
    owner: Owner = "",
    materialize: Annotated[
        bool, typer.Option("--materialize", help="Make a node of each losing claim.")
    ] = False,
    overwrite: Overwrite = False,
) -> None:
    """Merge two packs by stable id. The result is unsealed."""
    from memref.formats.laplaspack.merge import merge

    warnings = merge(
        first, second, output, owner=owner, materialize=materialize, overwrite=overwrite
    )
    for warning in warnings:
        warn(warning)


@app.command()
def keygen(key: Key) -> None:
    """Write a new private key, and print the public one."""
    from memref.formats.laplaspack.seal import keygen

    print(keygen(key))


@app.command()
def seal(pack: Path, key: Key) -> None:
    """Seal a pack in place, and print the public key."""
    from memref.formats.laplaspack.coverage import examine
    from memref.formats.laplaspack.seal import load, sign

    loaded = load(pack)
    signer = sign(loaded, key)
    print(signer)
    earlier = loaded.manifest.get("sig_pubkey", "").lower()
    if loaded.has_seal and earlier != signer:
        warn(f"a pack has one seal, so this replaces that of {earlier or 'an unnamed key'}")
    for gap in examine(loaded).gaps:
        warn(f"no seal can cover {gap}, so `verify` will call this one partial")


@app.command()
def verify(
    pack: Path,
    public_key: Annotated[
        str | None, typer.Option(help="Accept only a seal by this key, in hex.")
    ] = None,
) -> None:
    """Verify the seal. Exits 0 when it is valid, 1 when it is not, and 2 when there is none."""
    from memref.formats.laplaspack.coverage import examine
    from memref.formats.laplaspack.seal import load, state

    loaded = load(pack)
    found = state(loaded)
    signer = loaded.manifest.get("sig_pubkey", "").lower()
    status = 1
    if found == "unsigned":
        words = "unsigned"
        status = 2
    elif found == "unknown":
        words = "invalid: the seal is not Ed25519 over digest v1"
    elif found == "invalid":
        words = "invalid: the seal does not match the content"
    elif public_key is not None and public_key.lower() != signer:
        words = f"invalid: sealed by another key, {signer}"
    elif found == "partial":
        gaps = "; ".join(examine(loaded).gaps)
        words = f"partial: the signature of {signer} does not cover {gaps}"
    else:
        words = f"valid: sealed by {signer}"
        status = 0
    print(one_line(f"{pack}: {words}"))
    sys.exit(status)


@app.command()
def redact(
    pack: Path,
    output: Output,
    secret: Annotated[
        list[str] | None, typer.Option(help="The key of a field to leave out.")
    ] = None,
    masked: Annotated[list[str] | None, typer.Option(help="The key of a field to mask.")] = None,
    thinks: Annotated[
        Literal["open", "masked", "secret"], typer.Option(help="The tier of think bodies.")
    ] = "open",
    overwrite: Overwrite = False,
) -> None:
    """Write a partial view that has no copy of what is withheld."""
    from memref.formats.laplaspack.redact import redact
    from memref.formats.laplaspack.tiers import Tiers

    fields = {key.lower(): "masked" for key in masked or ()}
    for key in secret or ():
        fields[key.lower()] = "secret"
    if not fields and thinks == "open":
        raise typer.BadParameter("say what to withhold, with --secret, --masked or --thinks")
    warnings = redact(pack, output, Tiers(fields, thinks), overwrite=overwrite)
    for warning in warnings:
        warn(warning)


@app.command()
def address(address: str) -> None:
    """Print the parts of a laplas:// address as JSON."""
    from memref.formats.laplaspack.address import parse

    print_json(asdict(parse(address)))


@app.command()
def validate(paths: list[Path]) -> None:
    """Check packs, LMD files or folders of them."""
    from memref.rules.laplaspack.validator import PackValidator

    print_verdict(PackValidator, paths)


def _print_cards(cards: list[Json]) -> None:
    """JSON, with one card to a line."""
    lines = [f"\n  {as_text(card)}" for card in cards]
    print('{"cards": [' + ",".join(lines) + "\n]}")
