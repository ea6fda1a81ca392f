#pragma once

#include "import/registers/Register.hpp"
#include "school/Classes.hpp"
#include "school/Enrolment.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"
#include "ui/TextField.hpp"

namespace hangman::screens {

// Shows a class register beside the names that were found in it.
class RegisterScreen final : public Screen {
public:
    // With no name, it makes a new class.
    explicit RegisterScreen(Classes& classes, const std::string& className = "");

    void show(ScreenContext& context) override;

private:
    enum class Into { TheNames, AnEmptyField };

    // Adds the names in a register, and first asks which columns hold them if that is not clear.
    void add(ScreenContext& context, const std::string& bytes, const RegisterOptions& options,
             Into into = Into::TheNames);
    std::string name(const ui::Ui& ui) const;
    void showText(ScreenContext& context, ui::Rect area);
    void showNames(ui::Ui& ui, ui::Rect area);
    void askForClassName(ScreenContext& context);
    // Asks about each namesake from this one on, and then adds the pupils.
    void askAbout(ScreenContext& context, std::size_t namesake);
    void askForOtherName(ScreenContext& context, std::size_t namesake);
    void addPupils(ScreenContext& context);

    Classes& m_classes;
    std::string m_name;
    std::string m_title; // This comes from the first register that was added.
    bool m_isNew;
    std::set<std::string> m_takenNames;
    ui::TextField m_field{ui::TextBuffer(ui::TextBuffer::Kind::Page, 500'000)};
    LastSeen<std::size_t> m_readRevision;
    Register m_register;
    Phrase m_problem;
    std::vector<Namesake> m_namesakes;
    NameAnswers m_answers;
    ui::Pager m_pager;
};

} // namespace hangman::screens
