import pytest

from docs.models_reference import PAGE, page


@pytest.mark.long
@pytest.mark.interpreted
def test_the_page_of_freeports_models_is_current():
    assert PAGE.read_text() == page(), "run docs/models_reference.py"
    assert "| telephone " in page()
