"""Darwin Core downloads. The small files are invented."""

import zipfile

import pytest

from helpers import answered
from survey.forms import classify, fates, individuals, said

TERMS = "locality,eventDate,scientificName,individualCount"
NBN = (
    "Scientific name,Start date,Start date day,Start date month,Start date year,"
    "End date,End date day,End date month,End date year,Locality,Individual count"
)


def days(run):
    return run.results["date"].dropna().dt.strftime("%Y-%m-%d").tolist()


@pytest.mark.parametrize(
    "when",
    [
        "2020-04-15T10:00/2020-04-15T11:00",
        "2020-04-15T10:00:00Z/2020-04-15T11:00:00Z",
        "2020-04-15T10:00+01:00/2020-04-15T11:00+01:00",
        "2020-04-15 10:00/2020-04-15 11:00",
        "2020-04-15T10:00/11:00",
        "2020-04-15T10/2020-04-15T11",
        "2020-04-15/2020-04-15",
        "2020-04-15/15",
        "15/04/2020 to 15/04/2020",
        "15/04/2020 10:00 - 11:00",
    ],
)
def test_an_interval_within_a_day_is_that_day(counts, when):
    assert days(counts(f"{TERMS}\nA,{when},Baetis,3\n")) == ["2020-04-15"]


@pytest.mark.parametrize(
    "when",
    [
        "2020-04-15/2020-04-16",
        "2020-04-15T23:00/2020-04-16T01:00",
        "2020-04-15/16",
        "2020-04-15/05-15",
        "2020-04/05",
        "2020-04/2020-05",
        "2019/2020",
        "2020-04",
        "April 2020",
        "2020",
        "15/04/2020 - 16/04/2020",
    ],
)
def test_a_longer_interval_is_no_date(counts, refusal, when):
    run = counts(f"{TERMS}\nA,{when},Baetis,3\nB,2020-04-20,Baetis,3\n")
    assert days(run) == ["2020-04-20"] and "covers more than one day" in said(run)
    assert f"'{when}' is not" in refusal(counts, f"{TERMS}\nA,{when},Baetis,3\n")


@pytest.mark.parametrize(
    ("when", "day"),
    [
        ("01/04/2020,1,4,2020,,,,", "2020-04-01"),
        ("15/04/2020,15,4,2020,2020-04-15,15,4,2020", "2020-04-15"),
        (",15,4,2020,,,,", "2020-04-15"),
        ("15/04/2020,15,4,2020,16/04/2020,,,", None),
        ("15/04/2020,15,4,2020,,16,4,2020", None),
        ("01/04/2020,,4,2020,,,,", None),
        ("01/01/2020,,,2020,,,,", None),
        (",,,,15/04/2020,15,4,2020", None),
    ],
)
def test_a_start_and_an_end(counts, when, day):
    run = counts(f"{NBN}\nBaetis,{when},A,3\nBaetis,20/04/2020,20,4,2020,,,,,B,3\n")
    assert days(run) == [*filter(None, [day]), "2020-04-20"]
    assert run.questions.empty == bool(day)


def test_a_plain_list_may_have_an_end_date(counts):
    rows = "A,15/04/2020,31/12/2020,Baetis,3\nB,20/04/2020,20/04/2020,Baetis,3\n"
    run = counts(f"lake,date,End date,taxon,count\n{rows}")
    assert days(run) == ["2020-04-20"] and '--column "End date="' in run.problems["cure"][0]


QUANTITIES = f"{TERMS},organismQuantity,organismQuantityType\n"


def test_each_row_gives_a_count_or_a_quantity(counts):
    rows = ("Baetis,1,,", "Caenis,,20,individuals", "Sialis,300,300.0,", "Nemoura,4000,5,% cover")
    run = counts(QUANTITIES + "".join(f"A,2020-04-15,{row}\n" for row in rows))
    assert individuals(run) == [4321] and run.problems.empty


def test_a_quantity_of_something_else_is_no_count(counts):
    run = counts(f"{QUANTITIES}A,2020-04-15,Baetis,1,,\nA,2020-04-15,Caenis,,20,% cover\n")
    assert individuals(run) == [None]


def test_a_bad_quantity_is_placed_in_its_own_column(counts):
    run = counts(f"{QUANTITIES}A,2020-04-15,Baetis,1,,\nA,2020-04-15,Caenis,,-2,individuals\n")
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[3, "organismQuantity"]]


def test_an_undated_quantity_is_no_remark(counts):
    run = counts(f"{QUANTITIES}A,2020-04-15,Baetis,1,,\nA,,Caenis,,20,individuals\n")
    assert len(run.questions) == 1


@pytest.mark.parametrize(("answer", "total"), [("individualCount", 3), ("organismQuantity", 30)])
def test_two_counts_that_differ_are_a_question(counts, answer, total):
    text = f"{QUANTITIES}A,2020-04-15,Baetis,3,30,individuals\nB,2020-04-15,Baetis,4,4,\n"
    run = counts(text)
    assert individuals(run) == [None, 4]
    assert individuals(counts(text, answers=answered(run, answer))) == [total, 4]


@pytest.mark.parametrize(
    ("status", "total"),
    [
        ("Accepted - considered correct", 7),
        ("Unconfirmed - not reviewed", 7),
        *((status, 7) for status in ("unverified", "Not verified", "not reviewed", "PENDING")),
        ("", 7),
        ("Not accepted - unable to verify", 3),
        ("REJECTED", 3),
        ("Incorrect", 3),
        ("Queried", None),
    ],
)
def test_what_the_verifier_said(counts, status, total):
    rows = f"A,2020-04-15,Baetis,3,Accepted\nA,2020-04-15,Caenis,4,{status}\n"
    run = counts(f"{TERMS},Identification verification status\n{rows}")
    assert individuals(run) == [total] and run.questions.empty == bool(total)


@pytest.mark.parametrize(
    ("rank", "name", "group"),
    [
        ("kingdom", "Lobelia dortmanna", "Plantae"),
        ("Phylum", "Salmo trutta", "Chordata"),
        ("class", "Gavia arctica", "Aves"),
    ],
)
def test_plants_fish_and_birds_are_set_aside(counts, rank, name, group):
    run = counts(f"{TERMS},{rank}\nA,2020-04-15,Baetis,3,\n,2020,{name},,{group}\n")
    assert individuals(run) == [3] and run.questions.empty


@pytest.mark.parametrize("heading", ["identificationQualifier", "Name qualifier"])
def test_a_doubtful_species_is_its_genus(counts, heading):
    run = counts(f'{TERMS},{heading}\nA,2020-04-15,"Baetis vernus Curtis, 1834",3,cf.\n')
    assert run.names["taxon"].tolist() == ["Baetis"]


def test_one_name_for_two_lochs_far_apart(counts):
    rows = "Dubh,2020-04-15,Baetis,3,NX450804\nDubh,2020-04-15,Caenis,4,NC450404\n"
    assert "places far apart" in said(counts(f"{TERMS},gridReference\n{rows}"))


OCCURRENCES = (
    "occurrenceRemarks\tlocality\teventDate\tscientificName\tindividualCount\tissue\n"
    '"Windy\tA\t2020-04-15\tBaetis rhodani (Pictet, 1843)\t1\tGEODETIC_DATUM_INVALID\n'
    'A 12" net\tA\t2020-04-15\tCaenis\t20\t\n'
    '"Kick" sample\tA\t2020-04-15\tSialis\t300\t\n'
)


def test_tabs_with_quotation_marks_that_mean_nothing(counts):
    run = counts(OCCURRENCES)
    assert individuals(run) == [321] and run.problems.empty and fates(run)[1:] == ["used"] * 3


@pytest.mark.parametrize(
    "others",
    [
        {},
        {"citation.csv": "Provider,Citation\nUs,Invented\n", "README.html": "<html>"},
        {
            "meta.xml": "<archive><core><files><location>occurrence.txt</location></files></core>",
            "verbatim.txt": OCCURRENCES,
        },
    ],
)
def test_a_zipped_download(tmp_path, others):
    with zipfile.ZipFile(path := tmp_path / "download.zip", "w") as archive:
        for name, text in (others | {"occurrence.txt": OCCURRENCES}).items():
            archive.writestr(name, text)
    assert individuals(classify(path)) == [321]


def test_a_zip_file_that_is_no_use(tmp_path, refusal):
    with zipfile.ZipFile(path := tmp_path / "download.zip", "w") as archive:
        archive.writestr("loch.jpg", "a picture")
    assert "holds no text table" in refusal(classify, path)
    path.write_bytes(path.read_bytes()[:-30])
    assert "cannot be unzipped" in refusal(classify, path)


@pytest.mark.parametrize("layout", ["darwin-core-terms", "gbif-simple", "nbn-atlas"])
def test_the_published_headings(shared, layout):
    run = classify(shared / f"data/darwin-core/invented-{layout}.csv")
    found = run.results.set_index("lake")["individuals"]
    assert found["Invented plain"] == found["Invented absent"] == 120 + 14 + 22 + 60
    assert not {"Invented plain", "Invented absent"} & {*run.problems["lake"]}


def test_a_doubtful_species_beside_a_genus_and_its_authority(counts):
    row = 'A,2020-04-15,"Baetis Leach, 1815",3,cf. vernus'
    assert counts(f"{TERMS},identificationQualifier\n{row}\n").names["taxon"].tolist() == ["Baetis"]


@pytest.mark.parametrize(
    "stage, method, total, says",
    [
        ("exuviae", "kick sample", 3, "set aside"),
        ("Egg", "", 3, "set aside"),
        ("adult", "Light-trap (125W)", 3, "set aside"),
        ("", "Malaise trap", 3, "set aside"),
        ("", "sweep of bank vegetation", 3, "set aside"),
        ("", "sighting", 3, "set aside"),
        ("larvae and exuviae", "", 8, "counted in full"),
        ("", "pond net under bank vegetation", 8, "counted in full"),
        ("adult", "3-minute kick/sweep", 8, ""),
    ],
)
def test_only_living_animals_from_the_water_are_counted(counts, stage, method, total, says):
    rows = f"A,2020-04-15,Baetis,3,larva,kick\nA,2020-04-15,Caenis,5,{stage},{method}\n"
    run = counts(f"{TERMS},lifeStage,samplingProtocol\n{rows}")
    assert individuals(run) == [total] and says in said(run)
