#pragma once

#include "school/HandInCollector.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Collects a hand-in or a folder of them, shows what happened to each, and asks about each doubtful name.
class CollectScreen final : public Screen {
public:
    CollectScreen(Classes& classes, const HandInCollector& collector, Path path)
        : m_classes(classes), m_collector(collector), m_path(std::move(path)) {}
    void show(ScreenContext& context) override;

private:
    void collect();
    void showOutcomes(ScreenContext& context, ui::Rect area);
    void askWho(ScreenContext& context, std::size_t index);
    Player addPupilFor(const HandInCollector::Outcome& outcome);

    Classes& m_classes;
    const HandInCollector& m_collector;
    Path m_path;
    bool m_askedForPin = false;
    std::optional<std::vector<HandInCollector::Outcome>> m_outcomes;
    ui::Pager m_pager;
};

} // namespace hangman::screens
