#include "storage/SaveAtOnce.hpp"

#include "core/Error.hpp"

namespace hangman {

void saveAtOnce(Store& store, FileKind kind, const Path& file, const nlohmann::ordered_json& document) {
    if (store.save(kind, file, document, Durability::SurvivesPowerCut) || store.allSaved())
        return;
    store.abandon(file);
    throw FileError(store.failure());
}

} // namespace hangman
