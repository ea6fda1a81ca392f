#include "words/Drafts.hpp"

#include "storage/Json.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

bool Drafts::anyWaiting() {
    bool found = false;
    m_files.visitUnheld([&](const Path&) {
        found = true;
        return HeldFiles::Verdict::Pass;
    });
    return found;
}

std::optional<Draft> Drafts::claim() {
    m_files.release();
    std::optional<Draft> claimed;
    m_files.visitUnheld([&](const Path& file) {
        if (claimed)
            return HeldFiles::Verdict::Pass;
        m_store.load(FileKind::Draft, file, [&](const Fields& fields) {
            Draft& draft = claimed.emplace();
            draft.list = readSource(fields, "list");
            fields.read("based_on", draft.basedOn);
            fields.read("name", draft.name);
            fields.read("language", draft.language);
            fields.read("text", draft.content);
            fields.read("accents", draft.accents, accentsNames);
            fields.read("text_kind", draft.kind, textKindNames);
            const Fields pictures = fields.object("pictures");
            for (const std::string& word : pictures.keys())
                pictures.read(word, draft.pictures[word]);
            if (draft.list.stored() != safeFileName(draft.list.stored()))
                draft.list = newOwnListSource();
        });
        return claimed ? HeldFiles::Verdict::Take : HeldFiles::Verdict::Pass;
    });
    return claimed;
}

void Drafts::keep(const Draft& draft) {
    m_store.save(FileKind::Draft, m_files.file(newOwnListSource().stored()),
                 {{"list", draft.list.stored()},
                  {"based_on", draft.basedOn},
                  {"name", draft.name},
                  {"language", draft.language},
                  {"accents", draft.accents ? Json(accentsNames.of(*draft.accents)) : Json()},
                  {"pictures", draft.pictures},
                  {"text_kind", textKindNames.of(draft.kind)},
                  {"text", draft.content}},
                 Durability::SurvivesKill);
}

} // namespace hangman
