#include "terminal/picture/sharing.h"

#include <unistd.h>

#include <system_error>

#include "base/os/files.h"
#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::terminal {
namespace {

std::optional<PictureFormat> formatNamed(std::string_view word) {
  const std::string name = foldedWord(word);
  if (name == "svg") return PictureFormat::Svg;
  if (name == "png") return PictureFormat::Png;
  return name == "gif" ? std::optional(PictureFormat::Gif) : std::nullopt;
}

std::optional<PictureFormat> formatOfFile(const std::string& path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string::npos ? std::nullopt : formatNamed(path.substr(dot + 1));
}

PictureFormat readFormat(const std::string& text) {
  if (!formatNamed(text)) cannotRead("{text} is not svg, png or gif", inQuotes(text));
  return *formatNamed(text);
}

const Parameter kFormatOption{"--as FORMAT", readFormat,
                              Phrase("A picture: svg or png of a position, or gif of the game"),
                              oneOf("svg png gif")};
const Parameter kPlyOption{"--ply N", between(0, kMostRecordedMoves),
                           Phrase("Cut the pictured game after N moves")};
const Parameter kSizeOption{"--size N", between(200, 2000),
                            Phrase("The picture's width, from 200 to 2000 pixels; 720 by default")};

std::string pathTyped(const std::string& name) {
  const bool isQuoted = name.size() > 2 && (name[0] == '"' || name[0] == '\'') && name.back() == name[0];
  return withHomeExpanded(isQuoted ? name.substr(1, name.size() - 2) : name);
}

void save(Page& page, const Saving& saving, const std::string& path) {
  const std::optional<PictureFormat> format = formatOfFile(path);
  if (!format && saving.writeRecord) return saving.writeRecord(path);
  Record record = saving.record();
  if (format && format != PictureFormat::Gif && saving.shown != nullptr) record.game = *saving.shown;
  writeNamedFile(path, format
                           ? pictureOf(record, {.format = *format, .theme = page.session().settings().theme})
                           : toText(record));
  page.say(tr("Saved to {file}.", path), Tone::Good);
}

}  // namespace

const Parameters& pictureOptions() {
  static const Parameters kOptions{kFormatOption, kPlyOption, kSizeOption};
  return kOptions;
}

std::optional<PictureRequest> pictureRequest(const Request& request) {
  if (!request.has(kFormatOption)) {
    if (request.has(kPlyOption) || request.has(kSizeOption))
      throw UsageError(tr("--ply and --size go with --as"));
    return std::nullopt;
  }
  PictureRequest picture{*request[kFormatOption], request[kPlyOption]};
  if (picture.format != PictureFormat::Svg && isatty(STDOUT_FILENO) != 0)
    refuse(
        "a terminal cannot show a picture's bytes; send them to a file with > FILE, and use no -t with ssh");
  picture.width = static_cast<int>(request[kSizeOption].value_or(picture.width));
  picture.theme =
      Settings(store::UserData(request.store(), request.host() != nullptr ? request.host()->owner() : ""))
          .theme;
  return picture;
}

void addSaveAction(Actions& actions, Page& page, const Saving& saving) {
  if (page.session().options().visitor) return;
  const auto run = [&page, saving](const std::string& name) {
    const std::string path = pathTyped(name);
    if (!fileExists(path)) return save(page, saving, path);
    page.confirm(tr("Overwrite {file}, which exists already?", path),
                 [&page, saving, path] { save(page, saving, path); });
  };
  actions.add("save", Parameter("FILE", asTyped),
              tr("Writes a record, or a picture if FILE ends in .gif, .png or .svg"), run);
}

void addShareAction(Actions& actions, Page& page, const std::string& exportCommand) {
  const auto run = [&page, exportCommand] {
    if (page.session().options().visitor)
      return page.showSheet(tr("Share the game"),
                            {{tr("Type this line in a shell on your own machine. For a picture of the "
                                 "last position, use png or svg in place of gif.")},
                             {},
                             {exportCommand + " --as gif > game.gif", Tone::Strong}});
    page.ask(
        tr("Name a .gif for the whole game, or a .png or .svg for this position. Enter alone saves game.gif."),
        [&page](const std::string& name) {
          const std::string path = name.empty() ? "game" : pathTyped(name);
          page.perform(*page.actions().named("save"), formatOfFile(path) ? path : path + ".gif");
        });
  };
  if (page.session().options().visitor && exportCommand.empty()) return;
  actions.add("share", tr("Makes a GIF or a picture of the game"), run).inMenu(tr("Share as a GIF"));
}

void writeNamedFile(const std::string& path, std::string_view text) {
  try {
    writeFileAtomically(path, text);
  } catch (const std::system_error& error) {
    // Translators: {reason} is the system's own message, in English.
    refuse("cannot write {file}: {reason}", path, error.code().message());
  } catch (const std::runtime_error& error) {
    throw Refused(error.what());
  }
}

}  // namespace sternhalma::terminal
