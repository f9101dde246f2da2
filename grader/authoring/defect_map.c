#include "authoring/defect_map.h"

#include "report/tools.h"

typedef struct {
    const char *fill;
    const char *ink;
} Colour;

/* The fills are pale enough for black text, and colour-blind readers can tell them apart. */
static const Colour STAGE_COLOURS[MOST_DEFECTS] = {
    {"#cfe3f5", "#0072b2"},
    {"#fbe3b8", "#b87400"},
    {"#c9eadc", "#007a59"},
    {"#f2d7e6", "#a8487d"},
};
static const Colour SIMULATOR_COLOUR = {"#e6e6e6", "#b0b0b0"};

static Colour colour_of(const LabSuite *suite, size_t stage)
{
    return is_whole_simulator(suite, stage) ? SIMULATOR_COLOUR : STAGE_COLOURS[stage];
}

static void add_node(Text *graph, const char *kind, size_t index, const char *name, Colour colour)
{
    text_format(graph, "  %s%zu [fillcolor=\"%s\", shape=%s, label=", kind, index, colour.fill,
                *kind == 'c' ? "ellipse" : "box");
    graphviz_quote(graph, name);
    text_add(graph, "];\n");
}

/* The whole simulator's checks catch most defects, so they are drawn on the other side. */
static void add_edge(Text *graph, const LabSuite *suite, size_t check, size_t stage, size_t defect,
                     const Tally *tally)
{
    if (!is_whole_simulator(suite, stage)) {
        text_format(graph, "  check%zu -> defect%zu [tailport=e, headport=w", check, defect);
    } else {
        text_format(graph, "  defect%zu -> check%zu [tailport=e, headport=w", defect, check);
    }
    text_format(graph, ", color=\"%s\", style=%s];\n", colour_of(suite, stage).ink,
                tally->passes ? "dashed" : "solid");
}

void defect_map_describe(const VerifyFiles *files, Text *graph)
{
    const Judge *judge = &files->judges[0];
    Result blank = result_begin(judge->lab.name, judge->suite, 0, &(Library){0});
    text_format(graph,
                "digraph map {\n  label=\"%s: which check (oval) catches which defect (box)\\n"
                "A colour is a stage. A dashed line holds on some seeds only.\\n \";\n"
                "  labelloc=t; rankdir=LR; ranksep=2; nodesep=0.08; splines=line;\n"
                "  fontname=Helvetica; edge [arrowhead=none];\n"
                "  node [style=filled, fontname=Helvetica, fontsize=11, height=0.28];\n",
                judge->lab.name);
    for (size_t i = 0; i < blank.check_count; i++) {
        add_node(graph, "check", i, blank.checks[i].check->name,
                 colour_of(judge->suite, blank.checks[i].stage));
    }
    size_t above = 0;
    text_add(graph, "  {rank=same; node [width=2.7];\n");
    for (size_t i = 0; i < files->count; i++) {
        const Defect *defect = files->items[i].defect;
        if (defect) {
            add_node(graph, "defect", i, defect->name,
                     colour_of(judge->suite, defect_stage(&files->catalogue, defect)));
            if (above > 0) {
                text_format(graph, "  defect%zu -> defect%zu [style=invis];\n", above, i);
            }
            above = i;
        }
    }
    text_add(graph, "  }\n");
    for (size_t i = 0; i < files->count; i++) {
        const Outcome *outcome = &files->samples[files->items[i].first_sample].outcome;
        for (size_t check = 0; files->items[i].defect && check < blank.check_count; check++) {
            if (outcome->checks[check].failures > 0) {
                add_edge(graph, judge->suite, check, blank.checks[check].stage, i,
                         &outcome->checks[check]);
            }
        }
    }
    text_add(graph, "}\n");
    result_free(&blank);
}
