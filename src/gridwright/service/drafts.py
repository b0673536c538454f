"""Storing the editor's drafts. `draft` is an id here."""

from msgspec import Struct, convert

from gridwright.library import drafts
from gridwright.service.request import Context, Count, Native, Request


class DraftSummary(Struct):
    id: str
    revision: int
    saved_at: float
    title: str
    kind: str


class StoredDraft(DraftSummary):
    content: Native


class ListDrafts(Request):
    def run(self, context: Context) -> list[DraftSummary]:
        return convert(drafts.summaries(context.library), list[DraftSummary])


class ReadDraft(Request):
    draft: str

    def run(self, context: Context) -> StoredDraft:
        return StoredDraft(**drafts.read(context.library, self.draft))


class SaveDraft(Request):
    """A stale `revision` saves a copy. Go on with the `id` and `revision` of the answer."""

    draft: str
    content: Native
    revision: Count = 0
    title: str = ""
    kind: str = ""

    def run(self, context: Context) -> DraftSummary:
        saved = drafts.save(
            context.library,
            self.draft,
            self.content,
            revision=self.revision,
            title=self.title,
            kind=self.kind,
        )
        return DraftSummary(**saved)


class RemoveDraft(Request):
    draft: str

    def run(self, context: Context) -> None:
        drafts.remove(context.library, self.draft)
