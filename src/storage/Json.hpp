#pragma once

#include "core/Date.hpp"
#include "core/Error.hpp"
#include "core/Names.hpp"
#include "platform/Files.hpp"

#include <nlohmann/json.hpp>

#include <functional>

namespace hangman {

using Json = nlohmann::ordered_json;

constexpr int maxNesting = 32;

// Throws Error that names the line. Comments and a byte-order mark are allowed.
Json parseJson(std::string_view text);
// Returns as much of a broken document as can be read, or null if none of it can.
Json salvageJson(std::string_view text);
// Throws FileError that names the file.
Json readJsonFile(const Path& path);

enum class JsonLayout { OneLine, Indented };
std::string jsonText(const Json& value, JsonLayout layout);

// Reads the keys of an object. A bad value leaves its target as it was and is added to the
// faults, so a caller can keep the good parts of a file or refuse all of it.
class Fields {
public:
    using Faults = std::vector<Phrase>;

    Fields(const Json& object, Faults& faults, std::string where = {});

    bool has(const std::string& key) const { return find(key) != nullptr; }
    void require(std::initializer_list<const char*> keys) const;
    void allowOnly(const std::vector<std::string>& keys) const;
    // `complaint` is a clause in which {key} stands for the key.
    void fault(const std::string& key, Phrase complaint) const;

    void read(const std::string& key, std::string& target) const;
    void read(const std::string& key, bool& target) const;
    void read(const std::string& key, std::int64_t& target) const;
    void read(const std::string& key, int& target, int least, int most) const;
    void read(const std::string& key, std::vector<std::string>& target) const;
    void readOneOf(const std::string& key, std::string& target,
                   const std::vector<std::string>& allowed) const;

    template <typename Target, typename Enum, std::size_t Count>
    void read(const std::string& key, Target& target, const Names<Enum, Count>& names) const {
        std::string spelling;
        readOneOf(key, spelling, names.all());
        if (const auto value = names.find(spelling))
            target = *value;
    }

    std::optional<Date> date(const std::string& key) const;
    // An absent object reads as an empty one.
    Fields object(const std::string& key) const;
    std::vector<std::string> keys() const;
    void forEach(const std::string& arrayKey, const std::function<void(const Fields&)>& visit) const;

private:
    const Json* find(const std::string& key) const;
    std::string fullNameOf(const std::string& key) const;

    const Json& m_object;
    Faults& m_faults;
    std::string m_where;
};

// Makes the error "Cannot use FILE: REASON."
FileError unusable(const Path& file, Phrase reason);
// Reads a file that must be wholly valid. Throws FileError that names the file and the key.
void readStrictly(const Path& path, const std::function<void(const Fields&)>& read);

} // namespace hangman
