import subprocess
import sys
import zipfile
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from snippets.toolkit import read_table
from snippets.toolkit.files import grid

CLEAN = "id,名字,dose,day,ill\n007,Zoë Li,1234.5,2024-01-31,true\n012,None,-2,2024-02-01,false\n"
EXPECTED = pd.DataFrame(
    {
        "id": ["007", "012"],
        "名字": ["Zoë Li", "None"],
        "dose": [1234.5, -2],
        "day": ["2024-01-31", "2024-02-01"],
        "ill": [True, False],
    }
)
SEMICOLONS = CLEAN.replace(",", ";")


def respelled(first, second):
    return CLEAN.replace("2024-01-31", first).replace("2024-02-01", second)


SAVED = {
    "clean": CLEAN,
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "decimal comma": SEMICOLONS.replace("1234.5", "1234,5"),
    "thousands point": SEMICOLONS.replace("1234.5", "1.234,5"),
    "thousands space": SEMICOLONS.replace("1234.5", "1\u202f234,5"),
    "thousands comma": CLEAN.replace("1234.5", '"1,234.5"'),
    "full width": CLEAN.replace("1234.5", "１２３４．５").replace("007", "００７"),
    "minus sign": CLEAN.replace("-2", "−2"),
    "title": "Ward 3\n" + CLEAN,
    "title and spaces": "Ward 3\n" + CLEAN.replace(",", ", "),
    "padded title": "Ward 3,,,,\n,,,,\n" + CLEAN,
    "notes": "Exported,today\nBy,me\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n , ,\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",", "\u3000, \xa0").replace("ë L", "ë\xa0L"),
    "marks of no width": "\ufeff\ufeff" + CLEAN.replace(",", "\u200b,\u200e"),
    "split accent": CLEAN.replace("ë", "e\u0308"),
    "upper-case truth": CLEAN.replace("true", "TRUE"),
    "day first": respelled("31/01/2024", "01/02/2024"),
    "month first": respelled("1/31/2024", "2/1/2024"),
    "month name": respelled("31 Jan 2024", "1 Feb 2024"),
    "CJK date": respelled("2024年1月31日", "2024年2月1日"),
}


def edit_xml(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old, new))


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_clean_frame(read, way):
    assert_frame_equal(read(SAVED[way]), EXPECTED)


@pytest.mark.parametrize("encoding", ["cp950", "gb18030", "cp932", "utf-16"])
def test_an_encoding_is_never_guessed(read, encoding):
    with pytest.raises(ValueError, match=f'ward.CSV.*not UTF-8.*"CSV UTF-8".*xlsx.*{encoding}'):
        read("東京,血糖\n5,7\n", encoding)
    assert list(read("東京,血糖\n5,7\n", encoding, encoding=encoding)) == ["東京", "血糖"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Ward 3\n\nnote\nwell\n", "row 1 may be the header or a title.*header_row=3"),
        ("a,b\n", "no rows of data"),
        ("a,b\n1,\0\n", "line 2 .*NUL"),
        ("a,a\n1,2\n", "row 1 has two columns named 'a'. Rename"),
        ("a,b,c\n1,2,3\n\n4,5\n", "row 4 has 2 cell"),
        ("a,b\n1,2\n3,4,5\n", "row 3 has 3 cell"),
        ("a,b\n1,2,3\n4,5,6\n", "row 2 has 3 cell"),
        ("a,,c\n1,2,3\n", "column 2 has a value in row 2, but no name"),
        ('a,b\n1,"open\n2,shut\n', "row 2 opens a quotation mark"),
        ('a,b\n1,"open\n2,"shut"\n', "row 2 opens a quotation mark"),
        ('a,b\n1,"open\n2,x\n3,12 in"\n', "row 2 opens a quotation mark"),
        ("5.1,3.5,setosa\n4.9,3.0,setosa\n", "row 1 looks like data"),
        ("ham\tSee you at the station at five\nham\tok\n", "row 1 looks like data"),
        ("good film,1\nbad film,0\nfine,1\n", "row 1 looks like data"),
        ("ham\tsee you at five\nham\tok\n", "row 1 looks like data"),
        ("真好看！,正面\n難看,負面\n很棒,正面\n", "row 1 looks like data"),
        ("sex,ill\n" + "m,no\n" * 300 + "sex,ill\nf,yes\n", "row 302 repeats the header"),
        ("sex,age\nm,50\nsex,age\nf,60\n", "row 3 repeats the header"),
        ("ward,beds\nA,20\nB,30\nAverage,25\n", "row 4 .*total"),
        ('"a","b"\n"x",1,2\n"x",3,4\n', "row 2 has 3 cell"),
        ("ward,beds\nA,20\nB,30\n合計,50\n", "row 4 .*total"),
        ("a;b\nx;1.234\ny;2.500\n", "row 2, column 'b' has '1.234'.*decimal="),
        ("a\tb\nx\t1,234\n", "row 2, column 'b' has '1,234'.*decimal="),
        ('a,b\nx,1\ny,"1,2"\n', "row 3, column 'b' has '1,2'.*decimal=.*text="),
        ("a,b\nx,01/01/2024\ny,01/02/2024\n", "row 3, column 'b'.*dayfirst="),
        ("a,b\nx,12%\ny,15\n", "row 3, column 'b'.*unit"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_name_and_row(read, text, message):
    with pytest.raises(ValueError, match=f"ward.CSV: .*{message}"):
        read(text)


def test_the_remedies_work(read, column):
    assert read("a;b\nx;1.234\n", decimal=",")["b"][0] == 1234
    assert read("a;b\nx;1.234\n", decimal=".")["b"][0] == 1.234
    assert column(["01/02/2024"], dayfirst=True) == ["2024-02-01"]
    assert column(["01/02/2024"], dayfirst=False) == ["2024-01-02"]
    assert column(["5.5", "<5"], text=["x"]) == ["5.5", "<5"]
    np.testing.assert_equal(column(["5.5", "?", "7"], blanks=["?"]), [5.5, np.nan, 7])
    assert list(read("blood,,urine\na,b,c\n1,2,3\n", header_row=2)) == ["a", "b", "c"]
    with pytest.raises(ValueError, match=r"text=\['y'\] names a column that is not there"):
        column(["1"], text=["y"])


def test_a_blank_may_be_typed_in_full_width(column):
    np.testing.assert_equal(column(["1", "ＮＡ", "？"], blanks=["?"]), [1, np.nan, np.nan])


def test_a_column_may_be_named_after_one_of_its_values(read):
    assert list(read("message text,spam\nhi,ham\nwin,spam\n")) == ["message text", "spam"]


@pytest.mark.parametrize("n_rows", [2, 300])
@pytest.mark.parametrize("separator", " \t,;")
def test_r_writes_a_header_that_is_one_name_short(read, separator, n_rows):
    lines = ['"dose"|"ward name"', *(f'"r{i}"|{i}.5|"east 2"' for i in range(n_rows))]
    table = read("\n".join(lines).replace("|", separator) + "\n")
    assert list(table) == ["Unnamed: 0", "dose", "ward name"]
    assert table.to_numpy().tolist() == [[f"r{i}", i + 0.5, "east 2"] for i in range(n_rows)]


def test_a_long_file_keeps_the_types_of_a_short_one(read):
    header, rows = CLEAN.split("\n", 1)
    assert_frame_equal(read(f"{header}\n{rows * 150}").head(2), EXPECTED)


def test_one_column_settles_the_decimal_mark_of_another(read):
    assert read("a;b\n1,5;1.234\n").to_numpy().tolist() == [[1.5, 1234]]


@pytest.mark.parametrize(
    "values",
    [
        ["5.2", "<5", "7.1"],
        ["12", "<5", "30"],
        ["6", "<5", "<5", "<5"],
        ["1", "?", "2", "3", "1", "2"],
        ["1.5", "NULL", "NULL", "NULL"],
        ["7.1", "ND", "<5", ">100"],
        ["34", "unknown", "51", "62"],
        ["34", "90+", "51", "62"],
        ["34", "I2", "51", "62"],
        ["61.5", "70 kg", "82.0"],
        ["61.5", "070.2", "82.1"],
    ],
)
def test_a_stray_among_measurements_is_refused(column, values):
    with pytest.raises(ValueError, match=r"row 3, column 'x' has .*text=\['x'\]"):
        column(values)


@pytest.mark.parametrize(
    "values",
    [
        ["0", "1", "2", "3+"],
        ["113803", "373450", "330877", "17463", "A/5 21171", "PC 17599", "LINE"],
        ["-", "+", "1", "2"],
        ["007", "120"],
        ["9007199254740993", "1"],
        ["+886912345678"],
        ["<30", "30-40", ">40"],
        ["None", "null", "Na"],
        ["１２３ ｶﾞｽ　①", "a, b; c", "two\n\nlines, here", "'=1", "\ufa19", "12"],
    ],
)
def test_codes_and_prose_stay_as_typed(column, values):
    assert column(values) == values


def test_blanks_percentages_and_money(column):
    np.testing.assert_equal(column(["1", "", "NA", "N/A"]), [1, np.nan, np.nan, np.nan])
    assert column(["12%", "0.7％", "0"]) == [0.12, 0.007, 0]
    assert column(["$1,200", "-$3.50"]) == [1200, -3.5]


def test_one_column_of_prose_is_not_split_at_its_commas(read):
    lines = ["hello", "well, yes", "no, thanks", "fine, then"]
    assert read("\n".join(["text", *lines]))["text"].tolist() == lines


def test_a_tsv_file_without_quoting_keeps_its_quotation_marks(read):
    assert read('a\tb\nx\t"Hi" she said\ny\t"open\n')["b"].tolist() == ['"Hi" she said', '"open']


def test_a_long_document_fits_in_a_cell(column):
    assert column(["word " * 50_000 + "end"]) == ["word " * 50_000 + "end"]


def test_a_workbook_gives_the_clean_frame(workbook):
    rows = [
        ["Ward 3"],
        [],
        [None, "id", "名字", "dose", "day", "ill"],
        [None, 7, "Zoë Li ", 1234.5, datetime(2024, 1, 31), True],
        [],
        [None, "012", "None", "-2", "2024/2/1", False],
    ]
    path = workbook({"B4": "000"}, notes=[["Read me"]], data=rows)
    edit_xml(path, b'<dimension ref="A1:F6"', b'<dimension ref="A1:B2"')
    assert_frame_equal(read_table(path), EXPECTED)


def test_several_tables_need_a_choice(workbook):
    path = workbook(May=[["a", "b"], [1, 2]], June=[["a", "b"], [3, 4]])
    with pytest.raises(ValueError, match="'May', 'June'.*sheet="):
        read_table(path)
    with pytest.raises(ValueError, match="no sheet 'July'"):
        read_table(path, sheet="July")
    assert read_table(path, sheet="June")["a"][0] == 3


def test_a_note_beside_one_column_does_not_turn_its_rows_into_titles(workbook):
    with pytest.raises(ValueError, match="column 2 has a value in row 3"):
        read_table(workbook(data=[["text"], ["one"], ["two", "check"], ["three"]]))


def test_a_formula_with_no_saved_result_is_an_error(workbook):
    path = workbook(data=[["a", "b"], [1, 5], [2, "=A3*2"], [3, 6]])
    with pytest.raises(ValueError, match="ward.XLSX.*row 3.*B3.*save it again"):
        read_table(path)


@pytest.mark.parametrize("name", ["old.xls", "renamed.xlsx"])
def test_other_formats_are_refused(tmp_path, name):
    (tmp_path / name).write_text(CLEAN, encoding="utf-8")
    with pytest.raises(ValueError, match=f"{name}.*CSV UTF-8"):
        read_table(tmp_path / name)


def test_the_size_limit_comes_before_reading(read, workbook, monkeypatch):
    path = workbook(data=[["a"], *[["x" * 100]] * 1000])
    monkeypatch.setattr(grid, "MAX_BYTES", path.stat().st_size)
    with pytest.raises(ValueError, match="unpacked workbook .* past the limit"):
        read_table(path)
    with pytest.raises(ValueError, match="past the limit"):
        read("é" * 20_000, "cp1252")


def test_reading_a_table_does_not_import_scikit_learn(pytestconfig):
    code = "import sys; from snippets.toolkit import read_table; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath).returncode == 0
