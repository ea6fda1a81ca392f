#include "school/ThisComputer.hpp"

#include "storage/Json.hpp"

namespace hangman {

ComputerSetup ThisComputer::get() const {
    ComputerSetup setup;
    m_store.load(
        FileKind::Computer, m_file,
        [&](const Fields& fields) {
            std::string folder;
            fields.read("shared_folder", folder);
            setup.sharedFolder = pathFrom(folder);
            fields.read("class", setup.classId);
            fields.read("no_pupils", setup.noPupils);
        },
        tr("Check that this computer has the right class and shared folder."));
    return setup;
}

void ThisComputer::change(const std::function<void(ComputerSetup&)>& edit) {
    ComputerSetup setup = get();
    edit(setup);
    m_store.save(FileKind::Computer, m_file,
                 {{"shared_folder", pathText(setup.sharedFolder)},
                  {"class", setup.classId},
                  {"no_pupils", setup.noPupils}},
                 Durability::SurvivesPowerCut);
}

} // namespace hangman
