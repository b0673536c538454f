"""Each technique finds its example in the manual, and says it in the same words."""

import pytest

from docs.techniques.examples import EXAMPLES, example_of
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.explanation import step_of


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_technique_words_its_example(technique):
    step, example = step_of(example_of(technique)), EXAMPLES[technique]
    assert (step.technique, step.rating) == (technique, example["rating"])
    assert step.text == example["text"]
