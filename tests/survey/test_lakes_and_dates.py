import pytest

from survey.forms import classify, individuals, said, save_xlsx

HEAD = "lake,date,taxon,count\n"


def dated(*dates):
    return HEAD + "".join(f'A,"{date}",Baetis,3\n' for date in dates)


def days(run):
    return run.results["date"].dt.strftime("%Y-%m-%d").tolist()


@pytest.mark.parametrize(
    "text", ["3/4/20", "03.04.2020", "3rd April 2020", "Apr 3, 2020", "43924", "2020-04-03T10:15Z"]
)
def test_the_third_of_april(counts, text):
    assert days(counts(dated(text))) == ["2020-04-03"]


def test_month_first_only_where_the_column_shows_it(counts):
    run = counts(dated("04/03/2020", "04/15/2020"))
    assert days(run) == ["2020-04-03", "2020-04-15"] and "month first" in said(run)


def test_mixed_orders_are_refused(counts, refusal):
    assert "mixes day-first and month-first" in refusal(counts, dated("15/04/2020", "04/16/2020"))


def test_dates_that_a_spreadsheet_half_converted(tmp_path, refusal):
    rows = [["lake", "date", "pH"], ["A", "2020-03-04", "5"], ["A", "15/04/2020", "5"]]
    book = save_xlsx(tmp_path / "a.xlsx", {"Data": rows})
    assert "may have been swapped" in refusal(classify, None, book)


@pytest.mark.parametrize("text", ["31/04/2020", "", "spring 2020"])
def test_an_undated_count_could_belong_to_any_visit(counts, text):
    assert individuals(counts(dated("2020-04-15", text))) == [None]


@pytest.mark.parametrize("cell", ["", '""""', "ditto", "-", "#N/A"])
def test_a_lake_is_not_carried_down(counts, refusal, cell):
    message = refusal(counts, dated("2020-04-15") + f"{cell},2020-04-15,Caenis,2\n")
    assert "row 3, column 'lake': the lake is not given" in message


def test_ids_that_became_numbers(write):
    water = write("lake,date,pH\n7.0,2020-04-01,5\n")
    run = classify(write(HEAD + "007,2020-04-15,Baetis,3\n"), water)
    assert run.results["lake"].tolist() == ["007"]


def test_ids_that_were_rounded(counts, refusal):
    assert "rounded" in refusal(counts, HEAD + "1.23457E+11,2020-04-15,Baetis,3\n")


def test_a_near_match_is_reported_and_not_joined(write):
    water = write("lake,date,pH\nLoch Chonn,2020-04-01,5\n")
    run = classify(write(HEAD + "Loch Chon,2020-04-15,Baetis,3\n"), water)
    assert len(run.results) == 2 and "nearly matches" in said(run)


def test_a_visit_split_by_spelling_is_not_classified(counts):
    run = counts(HEAD + "Loch Chon,2020-04-15,Baetis,3\nloch chon,2020-04-15,Caenis,3\n")
    assert individuals(run) == [None, None]


def test_lakes_are_not_joined_by_the_numbers_of_their_stations(counts, refusal):
    text = """
        Site name,Station,date,Baetis
        Loch Chon,1,2020-04-15,1
        Loch Chon,2,2020-04-15,2
        Loch Tinker,1,2020-04-15,4
    """
    assert '--column "Site name=lake"' in refusal(counts, text)
    assert individuals(counts(text, columns={"Site name": "lake"})) == [3, 4]


def test_the_lakes_file_keeps_its_first_lake_and_loses_its_total(counts, write):
    lakes = write("lake,name,site\nL1,Second Loch,A\nTotal,,\n")
    table = counts(dated("2020-04-15"), lakes=lakes).classification.first.survey.lakes
    assert table[["lake", "name"]].to_numpy().tolist() == [["L1", "Second Loch"]]


def test_a_comma_in_a_lakes_name_does_not_move_its_site(counts, write, refusal):
    lakes = write("lake,name,site\nL1,Dubh, Loch,A\nL2,Chon,B\n")
    assert "more cells than" in refusal(counts, dated("2020-04-15"), lakes=lakes)


def test_a_site_under_two_lakes(counts, write, refusal):
    lakes = write("lake,site\nL1,A\nL2,A\n")
    assert "listed under L1 and L2" in refusal(counts, dated("2020-04-15"), lakes=lakes)
