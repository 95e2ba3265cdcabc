#!/usr/bin/env python3
"""Compares the catalogues in src/languages/ with the sentences in the code.

usage: languages.py check           fails if an entry is missing, fuzzy or stale, or has the wrong arguments
       languages.py update [CODE]   brings every catalogue up to date, after starting one for CODE
       languages.py make-up FILE    writes the tests' language, which is 40% longer and has no English letter
"""
import json
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
CATALOGUES = SOURCE / "languages"
KEYWORDS = ["tr", "trn:1,2", "refuse", "cannotRead", "Phrase:1,1t", "Phrase:1c,2,2t", "Plural:1,2"]
LESSONS = "coach/teach/data/lessons.json"
LESSON_TEXTS = ["title", "about", "text", "keys", "typing", "wrong", "right"]
LAYOUT = ["--no-wrap", "--add-location=file"]
ARGUMENT = re.compile(r"(\{[A-Za-z]\w*\})")
HEADER = """msgid ""
msgstr ""
"Project-Id-Version: Sternhalma\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""


def run(*command, given=None):
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8", cwd=SOURCE, check=True).stdout


def sources():
    return sorted(str(path.relative_to(SOURCE)) for path in SOURCE.rglob("*") if path.suffix in (".cpp", ".h", ".inc"))


def lesson_entries():
    for lesson in json.loads((SOURCE / LESSONS).read_text("utf-8")):
        for fields in [lesson, *lesson["steps"]]:
            for key in filter(fields.get, LESSON_TEXTS):
                yield (f'\n#. Translators: The field "{key}" of the lesson "{lesson["name"]}".\n#: {LESSONS}\n'
                       f'msgid {json.dumps(fields[key], ensure_ascii=False)}\nmsgstr ""\n')


def template():
    text = run("xgettext", "--c++", "--from-code=UTF-8", "--add-comments=Translators:", "--output=-", *LAYOUT,
               "--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources())
    # xgettext's header has the time of day, and it takes a percent sign for a format of printf.
    text = HEADER + re.sub(r"(?m)^#, c-format\n", "", text.split("\n\n", 1)[1])
    return run("msguniq", "--use-first", *LAYOUT, given=text + "".join(lesson_entries()))


def entries(text):
    """Maps the context and English of each entry to its fields, such as msgstr[0]."""
    found = {}
    for block in text.split("\n\n"):
        fields = {name: "".join(json.loads(line, strict=False) for line in lines.splitlines())
                  for name, lines in re.findall(r'(?m)^(msg\S+) (".*"(?:\n".*")*)', block)}
        if re.search(r"(?m)^#,.* fuzzy", block):
            fields["fuzzy"] = ""
        if "msgid" in fields:
            found[fields.get("msgctxt", ""), fields["msgid"]] = fields
    return found


def arguments(text):
    return set(ARGUMENT.findall(text))


def has_stray_brace(text):
    return re.search("[{}]", ARGUMENT.sub("", text))


def fault_of(english, entry, form_count):
    if entry is None or entry.get("msgid_plural") != english.get("msgid_plural"):
        return "is missing; run `make languages`"
    forms = [text for name, text in entry.items() if name.startswith("msgstr")]
    is_plural = "msgid_plural" in english
    if not all(forms) or len(forms) != (form_count if is_plural else 1):
        return "is not translated"
    if "fuzzy" in entry:
        return "is fuzzy"
    # A plural form may say its number in a word.
    optional = {"{count}"} if is_plural else set()
    allowed = [arguments(english[name]) - optional for name in ("msgid", "msgid_plural") if name in english]
    if any(has_stray_brace(form) or arguments(form) - optional not in allowed for form in forms):
        return "has other arguments than the English"
    return None


def faults():
    for name in sources():
        for found in re.findall(r'\b(?:Phrase|Plural)(?: \w+[({]|\{)\s*".*', (SOURCE / name).read_text("utf-8")):
            yield f'{name}: xgettext finds only Phrase("...") and Plural("...", "..."), and not {found}'
    wanted = entries(template())
    del wanted["", ""]
    for english in wanted.values():
        one, other = english["msgid"], english.get("msgid_plural", english["msgid"])
        if has_stray_brace(one + other):
            yield f"{one!r} has a brace that is not part of a named argument"
        if arguments(one) - arguments(other) - {"{count}"}:
            yield f"{one!r} has an argument that its plural lacks"
    for path in sorted(CATALOGUES.glob("*.po")):
        present = entries(run("msgcat", path))
        form_count = int(re.search(r"nplurals=(\d+)", present.pop(("", ""))["msgstr"])[1])
        for key, english in wanted.items():
            if fault := fault_of(english, present.pop(key, None), form_count):
                yield f"{path.name}: {key[1]!r} {fault}"
        for key in present:
            yield f"{path.name}: {key[1]!r} is stale; run `make languages`"


def check():
    sys.exit("\n".join(faults()) or None)


def update(code=None):
    wanted = template()
    if code and not (CATALOGUES / f"{code}.po").exists():
        run("msginit", "--no-translator", "--input=-", f"--locale={code}.UTF-8", f"--output=languages/{code}.po",
            given=wanted)
    for path in sorted(CATALOGUES.glob("*.po")):
        merged = run("msgmerge", "--quiet", "--previous", *LAYOUT, path, "-", given=wanted)
        path.write_text(run("msgattrib", "--no-obsolete", *LAYOUT, given=merged), "utf-8")


def made_up(text):
    look_alikes = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúʋŵχýž"
    parts = ARGUMENT.split(text)
    length = sum(map(len, parts[::2]))
    extra, letters, doubled = round(0.4 * length), len(re.findall("[A-Za-z]", "".join(parts[::2]))), 0.0

    # The extra length is spread evenly over the words, so that the text can wrap as a real one does.
    def replaced(letter):
        nonlocal doubled
        before, doubled = doubled, doubled + extra / letters
        return look_alikes[ord(letter[0].lower()) - ord("a")] * (1 + round(doubled) - round(before))

    parts[::2] = [re.sub("[A-Za-z]", replaced, part) for part in parts[::2]]
    return "".join(parts)


def make_up(path):
    text = HEADER
    for english in list(entries(template()).values())[1:]:
        fields = {name: value for name, value in english.items() if not name.startswith("msgstr")}
        if "msgid_plural" in fields:
            fields.update({"msgstr[0]": made_up(fields["msgid"]), "msgstr[1]": made_up(fields["msgid_plural"])})
        else:
            fields["msgstr"] = made_up(fields["msgid"])
        text += "".join(f"{name} {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items()) + "\n"
    Path(path).write_text(text, "utf-8")


if __name__ == "__main__":
    jobs = {"check": check, "update": update, "make-up": make_up}
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    jobs[sys.argv[1]](*sys.argv[2:])
