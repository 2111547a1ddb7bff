"""Cross-validate the paper's network, ours, an image classifier and five ablations on the EGFE data set.

Prints a table, and writes every measure to DIR/results.json. Run it again to resume.
"""

from functools import cache
from pathlib import Path

import click
import msgspec

from layerweld.errors import LayerweldError
from layerweld.files import write_whole
from layerweld.grouping import CONFIDENT
from layerweld.training.paper.contenders import CONTENDERS
from layerweld.training.paper.experiment import Experiment
from layerweld.training.paper.measures import Measures, measure
from layerweld.training.trainer import best_device

_HEADINGS = ("Model", "Epochs", "Macro F1", "With bitmaps", "Groups ≤ 4", "Sharing a layer", "Exact")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), required=True, metavar="DIR"
)
@click.option("--paper-epochs", type=click.IntRange(1), default=12, help="Also for the image classifier.")
@click.option("--compact-epochs", type=click.IntRange(1), default=6, help="Also for the ablations.")
@click.option("--only", type=click.Choice(list(CONTENDERS)), multiple=True, help="May be repeated.")
@click.option("--folds", type=click.IntRange(1), help="Test on only this many folds, from the first.")
@click.option("--seed", type=click.IntRange(0), default=0)
def main(
    data: Path,
    output: Path,
    paper_epochs: int,
    compact_epochs: int,
    only: tuple[str, ...],
    folds: int | None,
    seed: int,
) -> None:
    epochs = {"paper": paper_epochs, "compact": compact_epochs}
    experiment = cache(lambda preset: Experiment(data, output, preset, epochs[preset], seed, best_device()))
    results: dict[str, object] = {}
    _row(*_HEADINGS)
    _row(*["---"] * len(_HEADINGS))
    try:
        for name in only or CONTENDERS:
            contender = CONTENDERS[name]
            outcomes = list(experiment(contender.preset).outcomes(name, contender, folds))
            pictured = [o for o in outcomes if any(piece.bitmap is not None for piece in o.pieces)]
            with_bitmaps = measure(pictured, (), CONFIDENT)
            whole = measure(outcomes, (), CONFIDENT) if contender.has_context else with_bitmaps
            results[name] = {
                "epochs": epochs[contender.preset],
                "seed": seed,
                "screens": len(outcomes if contender.has_context else pictured),
                "scored_screens": whole._asdict(),
                "screens_with_bitmaps": with_bitmaps._asdict(),
            }
            write_whole(output / "results.json", msgspec.json.format(msgspec.json.encode(results)) + b"\n")
            _row(name, str(epochs[contender.preset]), *_summary(whole, with_bitmaps))
    except (LayerweldError, OSError) as error:
        raise click.ClickException(str(error)) from error


def _summary(whole: Measures, with_bitmaps: Measures) -> list[str]:
    tags = whole.tags["macro"], with_bitmaps.tags["macro"]
    groups = whole.groups[4], whole.groups_sharing_a_layer[4], whole.groups[0]
    return [f"{scores['f1']:.3f}" for scores in (*tags, *groups)]


def _row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
