#include "judge/label.h"

#include <string.h>

/* One label from between the bars: a name, which may be followed by " (unit)". */
typedef struct {
    const char *start;
    int name_length;
    int length;
} Piece;

int label_count(const char *labels)
{
    int count = 1;
    for (; *labels; labels++) {
        count += *labels == '|';
    }
    return count;
}

static Piece piece_of(const char *labels, int index)
{
    for (int i = 0; i < index; i++) {
        labels += strcspn(labels, "|");
        labels += *labels == '|';
    }
    const int length = (int)strcspn(labels, "|");
    const char *unit = strstr(labels, " (");
    const bool has_unit = unit && unit < labels + length && labels[length - 1] == ')';
    return (Piece){labels, has_unit ? (int)(unit - labels) : length, length};
}

void label_name(Label label, Text *out)
{
    const Piece piece = piece_of(label.text, label.is_array ? 0 : label.index);
    text_append(out, piece.start, (size_t)piece.name_length);
    if (label.is_array) {
        text_format(out, "[%d]", label.index);
    }
}

void label_unit(Label label, Text *out)
{
    const Piece piece = piece_of(label.text, label.is_array ? 0 : label.index);
    const int around = (int)strlen(" ()");
    if (piece.name_length < piece.length) {
        text_format(out, "%.*s", piece.length - piece.name_length - around,
                    piece.start + piece.name_length + strlen(" ("));
    }
}

bool label_choice(Label label, double value, Text *out)
{
    if (!label.choices || !(value >= 0.0 && value < label_count(label.choices))) {
        return false;
    }
    const Piece piece = piece_of(label.choices, (int)value);
    text_append(out, piece.start, (size_t)piece.length);
    return true;
}
