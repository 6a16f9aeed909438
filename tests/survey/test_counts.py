"""Count sheets as people keep them, and the faults that recur in similar tools."""

import pytest

from survey.forms import TAXA, classify, fates, individuals, said

HEAD = "lake,date,taxon,count\n"


def kick(start="A,2020-04-15", taxa=TAXA):
    """Five taxa make 2 + 3 + 4 + 5 + 6 = 20 animals."""
    return "".join(f"{start},{taxon},{n}\n" for n, taxon in enumerate(taxa, 2))


def unclassified(run):
    return set(run.results["biology_class"]) == {"Not classified"}


def test_a_missing_column_is_not_read_as_zero(counts, refusal):
    assert "no column for 'count'" in refusal(counts, "lake,date,taxon\nA,2020-04-15,Baetis\n")


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "A,2020-04-15,Sample lost,0\n",
        "lake,date,Baetis,Caenis\nA,2020-04-15,,\n",
        "lake,date,Baetis,Caenis\nA,2020-04-15,NA,3\n",
        "Lake,A\nDate,2020-04-15\nBaetis,lost\nCaenis,\n",
    ],
)
def test_a_lost_sample_is_not_read_as_zero(counts, text):
    run = counts(text)
    assert individuals(run) == [None] and unclassified(run)


def test_placeholders_are_not_taxa(counts):
    run = counts(HEAD + kick() + "A,2020-04-15,DO NOT INCLUDE,7\nB,2020-04-15,No animals found,1\n")
    assert individuals(run) == [20, 0]
    assert sorted(run.names["recorded"]) == sorted(TAXA)


def test_one_taxon_is_not_split_by_spelling(counts):
    spellings = ["Baetis rhodani", "baetis  RHODANI", "Baetis_rhodani", "Baetis\xa0rhodani"]
    run = counts(HEAD + kick(taxa=spellings))
    assert run.results["macroinvertebrate_taxa"].tolist() == [1]
    assert individuals(run) == [14]


def test_samples_with_one_taxon_or_none(counts):
    run = counts("lake,date,Baetis,Caenis\nA,2020-04-15,0,4\nB,2020-04-15,0,0\n")
    assert run.results["macroinvertebrate_taxa"].tolist() == [1, 0]
    assert run.results["biology_class"][1] == "Not classified"


def test_records_above_family_are_kept(counts):
    run = counts(HEAD + kick(taxa=["Oligochaeta", "Trichoptera", "Baetis rhodani"]))
    assert individuals(run) == [9]
    assert run.results["macroinvertebrate_taxa"].tolist() == [3]


def test_site_columns_in_a_matrix_are_not_counted(counts):
    run = counts("""
        ,lake,date,Easting (m),Altitude (m),pH,Alkalinity,Baetis,Notes,Caenis,Total
        1,A,2020-04-15,245000,310,5,12,3,windy,4,7
    """)
    assert individuals(run) == [7]
    assert "column A, which has no heading" in said(run) and "'Altitude (m)'" in said(run)


def test_a_strange_column_in_a_matrix_stops_the_visit_until_it_is_left_out(counts):
    text = "lake,date,Fetch,Baetis\nA,2020-04-15,300,3\n"
    run = counts(text)
    assert individuals(run) == [None] and "--column" in run.problems["cure"][0]
    assert individuals(counts(text, columns={"Fetch": ""})) == [3]


@pytest.mark.parametrize("cell", ["B", "+", "O", "0-9", "<10", "", "-3", "9999", "1.250", "#REF!"])
def test_what_is_not_a_full_count_costs_its_visit_alone(counts, cell):
    run = counts(HEAD + kick() + f"A,2020-04-15,Asellus,{cell}\n" + kick("B,2020-04-15"))
    assert individuals(run) == [None, 20]
    problem = run.problems.iloc[0]
    assert (problem["row"], problem["column"], problem["value"]) == (7, "count", cell)


def test_ones_and_zeros_mark_presence(counts):
    run = counts(
        f"lake,date,{','.join(TAXA)}\n" + "".join(f"{x},2020-04-15,1,1,0,1,1\n" for x in "ABCDE")
    )
    assert individuals(run) == [None] * 5 and "marks of presence" in said(run)


@pytest.mark.parametrize("cell", ['"1,250"', "1 250", "1250.0", "1.25e3"])
def test_large_counts(counts, cell):
    assert individuals(counts(HEAD + f"A,2020-04-15,Baetis,{cell}\n")) == [1250]


def test_an_unquoted_separator_is_refused(counts, refusal):
    assert "row 7" in refusal(counts, HEAD + kick() + "A,2020-04-15,Asellus,1,250\n")


def test_a_gap_among_zeros_is_pointed_out(counts):
    run = counts("lake,date,Baetis,Caenis,Sialis\nA,2020-04-15,0,,2\nB,2020-04-15,1,2,3\n")
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[2, "Caenis"]]


def test_furse_codes_that_became_numbers(counts):
    run = counts("lake,date,Furse code,count\nA,2020-04-15,5130201.0,3\nA,2020-04-15,05130201,4\n")
    assert individuals(run) == [7] and run.results["macroinvertebrate_taxa"].tolist() == [1]


@pytest.mark.parametrize("times", [2, 3, 4])
def test_samples_pasted_again_count_once(counts, times):
    run = counts(HEAD + (kick() + kick("B,2020-04-15", TAXA[:2])) * times)
    assert individuals(run) == [20, 5]
    assert set(fates(run)[8:]) == {"set aside: the whole sample was given twice"}


def test_a_file_or_sample_given_twice_counts_once(write):
    one, both = write(HEAD + kick()), write(HEAD + kick("B,2020-04-15") + kick())
    run = classify([one, one, both])
    assert individuals(run) == [20, 20]
    assert run.rows["file"].nunique() == 3


def test_a_corrected_copy_in_another_file_is_pointed_out(write):
    files = [write(HEAD + kick()), write(HEAD + kick().replace(",6", ",7"))]
    assert "file1.csv and file2.csv disagree" in said(classify(files))


@pytest.mark.parametrize(
    "text",
    [
        "lake,date,kick,taxon,count\n" + kick("A,2020-04-15,1") + kick("A,2020-04-15,2"),
        "Lake,A,A\nDate,2020-04-15,2020-04-15\nTaxon,Kick 1,Kick 2\n"
        + "".join(f"{taxon},{n},{n}\n" for n, taxon in enumerate(TAXA, 2)),
    ],
)
def test_equal_replicates_are_not_duplicates(counts, text):
    assert individuals(counts(text)) == [40]


@pytest.mark.parametrize(
    "text",
    [
        """
        lake,date,kick,Baetis,Caenis
        A,2020-04-15,1,1,2
        A,2020-04-15,2,3,4
        A,2020-04-15,Total,4,6
        """,
        """
        Lake,A,A,A
        Date,2020-04-15,2020-04-15,2020-04-15
        Taxon,1,2,Total
        Baetis,1,3,4
        Caenis,2,4,6
        """,
    ],
)
def test_a_total_that_keeps_its_date_is_not_another_kick(counts, text):
    assert individuals(counts(text)) == [10]


def test_a_lake_may_start_like_a_total(counts):
    assert individuals(counts(HEAD + kick("Mean Water,2020-04-15"))) == [20]


@pytest.mark.parametrize(
    "second", ["lake,date,Sialis,Asellus\nB,", "lake,date,Sialis,kick\nB,", "Site,Day,Sialis,\nB,"]
)
def test_a_second_table_is_not_read_under_the_first_ones_headings(counts, refusal, second):
    text = f"lake,date,Baetis,Caenis\nA,2020-04-15,1,2\n\n{second}2020-04-15,3,4\n"
    assert "row 4" in refusal(counts, text)


def test_repeated_headings_are_passed_over(counts):
    assert individuals(counts(HEAD + kick() + HEAD + kick("B,2020-04-15"))) == [20, 20]


def test_a_second_table_on_its_side(counts, refusal):
    text = "Taxon,A 15/04/2020\nBaetis,1\nCaenis,2\n\nTaxon,B 16/04/2020\nBaetis,3\nCaenis,4\n"
    assert "Row 5 starts a second table" in refusal(counts, text)


def test_a_remark_on_a_sample_does_not_hide_it(counts):
    run = counts("""
        Lake,A,B
        Date,2020-04-15,2020-04-15
        Comments,Mean depth 1 m,
        Baetis,1,3
    """)
    assert individuals(run) == [1, 3]


def test_species_are_read_and_not_the_families_beside_them(counts):
    run = counts("""
        ,Lake,A
        ,Date,2020-04-15
        Baetidae,Baetis rhodani,1
        Caenidae,Caenis horaria,2
        Oligochaeta,,4
    """)
    assert set(run.names["recorded"]) == {"Baetis rhodani", "Caenis horaria", "Oligochaeta"}


def test_a_genus_is_not_read_without_its_epithet(counts, refusal):
    text = "Lake,,A\nDate,,2020-04-15\nGenus,Species,\nBaetis,rhodani,1\nBaetis,vernus,2\n"
    assert "with its genus, in one column" in refusal(counts, text)


def test_two_unlabelled_rows_could_each_be_the_lake(counts, refusal):
    text = ",A,B\n,2020-04-15,2020-04-15\nTaxon,1,1\nBaetis,1,2\n"
    assert "Rows 1 and 3 could each name the lake" in refusal(counts, text)


def test_a_short_row_on_its_side(counts, refusal):
    text = "Lake,A,B\nDate,2020-04-15,2020-04-15\nBaetis,1,2\nCaenis,2\n"
    assert "Row 4 has fewer cells" in refusal(counts, text)


def test_subheadings_in_a_list_are_not_records(counts):
    assert individuals(counts(HEAD + ",,Mayflies,\n" + kick())) == [20]


def test_darwin_core_cover_is_not_a_count(counts):
    run = counts("""
        locationID,eventDate,scientificName,organismQuantity,organismQuantityType
        A,2020-04-15,Baetis,30,% cover
    """)
    assert individuals(run) == [None]
