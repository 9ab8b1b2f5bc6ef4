"""Files that need a library, an option or the model's schema to be read rightly."""

import codecs
import gzip
import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.harness import follow, live_widget, press, unfold
from tests.browser.test_table_lab import download, run

PATIENCE = 60_000


def choose(widget, name, content, box=0):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    widget.locator("input[type=file]").nth(box).set_input_files(file)


def enter(widget, label, text):
    widget.get_by_label(label).last.fill(text)
    widget.get_by_label(label).last.press("Enter")


def test_the_lab_reads_greek_and_workbooks_and_keeps_a_refused_file(tab, site):
    follow(tab, f"{site}labs/tables/")
    widget = live_widget(tab, "table")
    head = widget.locator(".table-preview thead")
    rows = "".join(f"{n % 9}.5,{'δένδρα' if n % 9 > 4 else 'θάμνα'}\n" for n in range(40))
    choose(widget, "greek.csv", ("ύψος,είδος\n" + rows).encode("cp1253"))
    expect(head.get_by_label("ύψος", exact=True)).to_be_checked(timeout=PATIENCE)
    expect(widget.get_by_label("Encoding")).to_be_hidden()

    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet in book.active, book.create_sheet("Later"):
        for row in [(f"{sheet.title} size", "kind"), *((n % 5, "ab"[n % 2]) for n in range(20))]:
            sheet.append(row)
    book.save(file)
    choose(widget, "book.xlsx", file.getvalue())
    expect(head).to_contain_text("Sheet size", timeout=PATIENCE)
    unfold(widget, "How to read the file")
    enter(widget, "Worksheet", "Later")
    expect(head).to_contain_text("Later size")
    press(widget, "Add options for one column")
    widget.get_by_label("Column", exact=True).select_option("Later size")
    widget.get_by_label("Kind", exact=True).select_option("label")
    expect(head).to_contain_text("5 labels")

    choose(widget, "wide.csv.gz", gzip.compress(f"größe,kind\n{rows}".encode("utf-16-le")))
    expect(widget.get_by_role("alert")).to_contain_text("give its encoding")
    expect(widget.get_by_label("Worksheet")).to_have_value("")
    enter(widget, "Encoding", "utf-16-le")
    expect(head).to_contain_text("größe")
    expect(widget.get_by_role("alert")).to_have_count(0)
    press(widget, "Copy as Python")
    expect(widget.locator("pre")).to_contain_text("encoding='utf-16-le'")


def test_a_german_files_schema_reads_a_typed_row_and_a_second_file(tab, site, tmp_path):
    follow(tab, f"{site}labs/tables/?table.trials=1000")
    widget = live_widget(tab, "table")
    rows = "".join(
        f"{n % 6}.{n + 100},50 €;{'groß' if n % 6 > 2 else 'klein'}\n" for n in range(60)
    )
    choose(widget, "preise.csv", f"Preis;Größe\n{rows}".replace("\n0.", "\n").encode())
    expect(widget).to_contain_text("decimal comma, in €", timeout=PATIENCE)
    run(widget)
    cell = widget.locator(".table-inputs input")
    expect(cell).to_have_value("100,50 €")
    cell.fill("3.124 €")
    expect(widget.locator(".table-inputs")).to_contain_text("read as 3124 €")
    expect(widget.locator("output")).to_contain_text("groß")

    output, new = tmp_path / "predictions.csv", b"Preis\tNr\n4.000\t1\n1.000\t2\n"
    download(widget, lambda: choose(widget, "neu.tsv", new, box=1), output)
    assert output.read_bytes().startswith(codecs.BOM_UTF8 + b"Preis")
    assert [line.split(",")[2] for line in output.read_text().splitlines()[1:]] == ["groß", "klein"]

    choose(widget, "gaps.csv", b"Preis\n4.000\noffen\n", box=1)
    expect(widget.get_by_role("alert")).to_contain_text("'offen'")
    download(widget, lambda: enter(widget, "Missing marks", "offen"), output)
    assert len(output.read_text().splitlines()) == 3


def test_the_curve_names_a_stray_cell_and_offers_the_way_out(tab, site):
    follow(tab, f"{site}learn/regression/")
    widget = live_widget(tab, "curve")
    rows = "".join(f"{t % 3},{t / 2},{t * t if t != 3 else 'lost'}\n" for t in range(20))
    choose(widget, "fall.csv", f"run,t,drop\n{rows}".encode())
    expect(widget.get_by_role("alert")).to_contain_text("in the column 'drop'", timeout=PATIENCE)
    enter(widget, "Missing marks", "lost")
    expect(widget.locator(".lcs-formula-box")).to_have_text("drop = 4 * t**2", timeout=PATIENCE)
    expect(widget.get_by_role("alert")).to_have_count(0)
