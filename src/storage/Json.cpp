#include "storage/Json.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "storage/Encoding.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Builds a document with a bound on its depth. The library's own builder searches an ordered
// object for each new key, which would make a long word-to-clue object take minutes.
class JsonBuilder final : public Json::json_sax_t {
public:
    explicit JsonBuilder(Json& root) : m_root(root) {}

    std::size_t errorOffset() const { return m_errorOffset; }
    bool tooDeep() const { return m_open.size() > maxNesting; }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        m_key = std::move(name);
        return true;
    }
    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        m_errorOffset = offset;
        return false;
    }

private:
    bool add(Json value) {
        if (m_open.empty()) {
            m_last = &(m_root = std::move(value));
        } else if (m_open.back()->is_array()) {
            m_last = &m_open.back()->emplace_back(std::move(value));
        } else {
            auto& members = m_open.back()->get_ref<Json::object_t&>();
            m_last = &members.emplace_back(std::move(m_key), std::move(value)).second;
        }
        return true;
    }
    bool open(Json container) {
        add(std::move(container));
        m_open.push_back(m_last);
        return !tooDeep();
    }
    bool close() {
        m_open.pop_back();
        return true;
    }

    Json& m_root;
    Json* m_last = nullptr;
    std::vector<Json*> m_open;
    std::string m_key;
    std::size_t m_errorOffset = 0;
};

bool build(std::string_view text, JsonBuilder& builder) {
    return Json::sax_parse(text.begin(), text.end(), &builder, Json::input_format_t::json, true, true);
}

const Json& emptyObject() {
    static const Json empty = Json::object();
    return empty;
}

} // namespace

Json parseJson(std::string_view text) {
    Json root;
    JsonBuilder builder(root);
    if (build(text, builder))
        return root;
    if (builder.tooDeep())
        throw Error(tr("the JSON is nested more than {depth} deep", {{"depth", maxNesting}}));
    const bool endsEarly = builder.errorOffset() > text.size();
    const std::string_view before = text.substr(0, text.find_last_not_of(" \n", builder.errorOffset() - 1));
    const Arguments line{{"line", std::to_string(1 + std::ranges::count(before, '\n'))}};
    throw Error(endsEarly ? tr("the JSON ends early, on line {line}", line)
                          : tr("the JSON has a mistake on line {line}", line));
}

Json salvageJson(std::string_view text) {
    Json root;
    JsonBuilder builder(root);
    build(text, builder);
    return root;
}

Json readJsonFile(const Path& path) {
    // Nobody can confirm a guessed encoding here, so a file that is not Unicode is read as Windows-1252.
    const std::string bytes = readFile(path);
    const std::string content = decodeText(bytes, isUnicode(bytes) ? encodingOf(bytes) : "Windows-1252");
    try {
        return parseJson(content);
    } catch (const Error& error) {
        throw FileError(
            tr("Cannot read {file}: {cause}.", {{"file", pathText(path)}, {"cause", error.reason()}}));
    }
}

std::string jsonText(const Json& value, JsonLayout layout) {
    return value.dump(layout == JsonLayout::Indented ? 2 : -1, ' ', false, Json::error_handler_t::replace) +
           '\n';
}

Fields::Fields(const Json& object, Faults& faults, std::string where)
    : m_object(object.is_object() ? object : emptyObject()), m_faults(faults), m_where(std::move(where)) {
    if (!object.is_object())
        m_faults.push_back(m_where.empty() ? tr("it must be a JSON object")
                                           : tr("\"{key}\" must be an object", {{"key", m_where}}));
}

const Json* Fields::find(const std::string& key) const {
    const auto found = m_object.find(key);
    return found == m_object.end() || found->is_null() ? nullptr : &*found;
}

std::string Fields::fullNameOf(const std::string& key) const {
    return m_where.empty() ? key : m_where + '.' + key;
}

void Fields::fault(const std::string& key, Phrase complaint) const {
    complaint.arguments.emplace_back("key", fullNameOf(text::shortened(key, 40)));
    m_faults.push_back(std::move(complaint));
}

void Fields::require(std::initializer_list<const char*> keys) const {
    for (const char* key : keys)
        if (!has(key))
            fault(key, tr("\"{key}\" is missing"));
}

void Fields::allowOnly(const std::vector<std::string>& keys) const {
    for (const std::string& key : this->keys())
        if (std::ranges::find(keys, key) == keys.end())
            fault(key, tr("\"{key}\" is not a known key (those are: {keys})", {{"keys", listed(keys)}}));
}

void Fields::read(const std::string& key, std::string& target) const {
    if (const Json* value = find(key); value != nullptr && value->is_string())
        target = value->get<std::string>();
    else if (value != nullptr)
        fault(key, tr("\"{key}\" must be text"));
}

void Fields::read(const std::string& key, bool& target) const {
    if (const Json* value = find(key); value != nullptr && value->is_boolean())
        target = value->get<bool>();
    else if (value != nullptr)
        fault(key, tr("\"{key}\" must be true or false"));
}

void Fields::read(const std::string& key, std::int64_t& target) const {
    if (const Json* value = find(key); value != nullptr && value->is_number_integer())
        target = value->get<std::int64_t>();
    else if (value != nullptr)
        fault(key, tr("\"{key}\" must be a whole number"));
}

void Fields::read(const std::string& key, int& target, int least, int most) const {
    const Json* value = find(key);
    if (value == nullptr)
        return;
    if (value->is_number_integer() && value->get<double>() >= least && value->get<double>() <= most)
        target = value->get<int>();
    else
        fault(key, tr("\"{key}\" must be a whole number from {least} to {most}",
                      {{"least", std::to_string(least)}, {"most", std::to_string(most)}}));
}

void Fields::read(const std::string& key, std::vector<std::string>& target) const {
    const Json* value = find(key);
    if (value == nullptr)
        return;
    if (value->is_array()) {
        target.clear();
        for (const Json& item : *value)
            if (item.is_string())
                target.push_back(item.get<std::string>());
    }
    if (!value->is_array() || target.size() != value->size())
        fault(key, tr("\"{key}\" must be a list of texts"));
}

void Fields::readOneOf(const std::string& key, std::string& target,
                       const std::vector<std::string>& allowed) const {
    const Json* value = find(key);
    if (value == nullptr)
        return;
    if (value->is_string() && std::ranges::find(allowed, value->get<std::string>()) != allowed.end())
        target = value->get<std::string>();
    else
        fault(key, tr("\"{key}\" must be one of: {choices}", {{"choices", listed(allowed)}}));
}

std::optional<Date> Fields::date(const std::string& key) const {
    std::string iso;
    read(key, iso);
    const auto parsed = parseDate(iso);
    if (!parsed && has(key))
        fault(key, tr("\"{key}\" must be a date"));
    return parsed;
}

Fields Fields::object(const std::string& key) const {
    const Json* value = find(key);
    return {value != nullptr ? *value : emptyObject(), m_faults, fullNameOf(key)};
}

std::vector<std::string> Fields::keys() const {
    std::vector<std::string> keys;
    for (const auto& member : m_object.items())
        keys.push_back(member.key());
    return keys;
}

void Fields::forEach(const std::string& arrayKey, const std::function<void(const Fields&)>& visit) const {
    const Json* value = find(arrayKey);
    if (value != nullptr && !value->is_array())
        fault(arrayKey, tr("\"{key}\" must be a list"));
    else if (value != nullptr)
        for (const Json& item : *value)
            visit(Fields(item, m_faults, arrayKey));
}

FileError unusable(const Path& file, Phrase reason) {
    return FileError(
        tr("Cannot use {file}: {reason}.", {{"file", pathText(file)}, {"reason", std::move(reason)}}));
}

void readStrictly(const Path& path, const std::function<void(const Fields&)>& read) {
    const Json document = readJsonFile(path);
    Fields::Faults faults;
    read(Fields(document, faults));
    if (!faults.empty())
        throw unusable(path, faults.front());
}

} // namespace hangman
