from click.testing import CliRunner

from scorekeeper.cli.site import site


def test_it_writes_over_its_own_site_and_never_over_another(tmp_path):
    folder = tmp_path / "new" / "golf"
    assert [CliRunner().invoke(site, [str(folder)]).exit_code for _ in range(2)] == [0, 0]
    assert {"index.html", "worker.js", "manifest.json"} < {file.name for file in folder.iterdir()}

    (folder / "index.html").write_text("Holiday photos")
    refused = CliRunner().invoke(site, [str(folder)])
    assert (refused.exit_code, "another site’s page" in refused.output) == (1, True)
    assert (folder / "index.html").read_text() == "Holiday photos"
