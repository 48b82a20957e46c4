#include "runtime/rules/survival/story.hpp"

#include "shared/base/text.hpp"

namespace skerry::survival {
namespace {

constexpr Line found(const char* text) { return {text, "pickup"_id, Tone::good}; }
constexpr Line achieved(const char* text) { return {text, "bonus"_id, Tone::good}; }
constexpr Line refused(const char* text) { return {text, "refuse"_id, Tone::refusal}; }

constexpr Line lines[] = {
    found("You find a key."),
    found("You find a chip."),
    found("You find a backup."),
    found("You find # food."),
    found("You find a mod chip."),
    found("You find a satellite chip."),
    {"That was the last thing here."},
    refused("Nothing is left here."),
    {"Something is close! You stop searching.", "digmiss"_id, Tone::danger},
    achieved("The ranger is dead. You take what is in the pack."),
    refused("You cannot leave with the job undone."),
    {"Night falls. Get indoors.", "nightfall"_id, Tone::danger},
    {"The sun is up.", "glint"_id},
    {"You are starving!", "tug"_id, Tone::danger},
    {"A monster bites you!", "snarl"_id, Tone::danger},
    {"You dodge a claw.", "cast"_id},
    {"You wound it.", "cut"_id},
    {"You swing and miss.", "cast"_id},
    {"The monster melts away.", "dighit"_id},
    refused("The hut is locked. You need a key."),
    {"The key turns.", "unlock"_id, Tone::good},
    refused("You cannot sleep before 17:00."),
    {"You sleep until dawn.", "glint"_id},
    {"A synthesiser. The computer runs it.", "talk"_id},
    refused("The portal hums. A mod chip would close it."),
    achieved("The portal folds shut. Still open: #."),
    {"This portal is dead.", "talk"_id},
    refused("The dish is dark. It needs a satellite chip."),
    achieved("The dish wakes. Close every portal before you call."),
    {"The dish works. Call from a computer.", "talk"_id},
    refused("That takes # chips."),
    achieved("Repaired. Backups, notes, map and comms are online."),
    refused("The synthesiser is spent until midnight."),
    refused("The synthesiser is still charged."),
    found("The synthesiser is charged."),
    found("Made # food."),
    found("Made # mod chips."),
    found("Made a satellite chip."),
    refused("You have no backup. Search the ruins."),
    found("Restored note #."),
    achieved("Restored the recipe for mod chips."),
    achieved("Restored the recipe for a satellite chip."),
    found("Restored map sector @."),
    refused("Everything is restored already."),
    refused("No signal. The satellite is down."),
};
static_assert(std::size(lines) == static_cast<size_t>(Say::no_signal) + 1);

constexpr std::string_view note_texts[note_count] = {
    {"There is machinery under the moss in the old ruins. No rust on it, and no maker's mark. I will take a "
     "closer look tomorrow."},
    {"I should not have pulled that lever. The ground rang like a bell, and now rings of purple light stand "
     "all over the island."},
    {"Things climb out of the portals. By day there is no trace of them. By night they come straight for me. "
     "They cannot open doors."},
    {"Computers fail wherever they pass, and the satellite dish is down. I have hidden keys, chips, food and "
     "my backups in the ruins."},
    {"A modified chip shuts a portal for good. I saved the recipe. I must hurry: there are more of them "
     "after every midnight."},
    {"I have this computer half working. Comms give me a second of carrier, then static. Nobody can hear "
     "me."},
    {"The dish has only burnt out one chip, and the synthesiser can make another. The recipe is on a "
     "backup."},
    {"The dish can send a beacon, but no words. Whoever comes cannot be warned. Close every portal before "
     "you call. Every one."},
};

}  // namespace

const Line& line_of(Say what) { return lines[static_cast<int>(what)]; }

std::string sector_name(int sector, int columns) {
  return cat(static_cast<char>('A' + sector % columns), sector / columns);
}

std::string notice_text(Notice notice, int columns) {
  std::string text;
  for (const char letter : std::string_view(line_of(notice.what).text))
    text += letter == '#'   ? cat(notice.number)
            : letter == '@' ? sector_name(notice.number, columns)
                            : cat(letter);
  return text;
}

std::string_view note_text(int note) { return note_texts[note - 1]; }

}  // namespace skerry::survival
