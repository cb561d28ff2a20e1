#include "questions.h"

static const char *place_of(Contrast contrast, bool first) {
    if (contrast == CONTRAST_SIDE)
        return first ? "on the right" : "on the left";
    return first ? "ahead" : "behind";
}

static const char *many_of(const SenseRow *topic) {
    return topic->many != NULL ? topic->many : topic->noun;
}

Label question_cause(const BrainShape *shape, Question question, bool first) {
    const SenseRow *topic = shape->senses[question.topic];
    if (question.contrast != CONTRAST_AMOUNT)
        return label_format("%s %s", topic->noun, place_of(question.contrast, first));
    if (first || topic->low != NULL)
        return label_format("%s", first ? topic->high : topic->low);
    return label_format("no %s", topic->noun);
}

Label question_token(const BrainShape *shape, Question question, bool first) {
    static const char *const arrows[][2] = {
        [CONTRAST_SIDE] = {"→", "←"}, [CONTRAST_FACING] = {"↑", "↓"}};
    const char *noun = shape->senses[question.topic]->noun;
    if (question.contrast == CONTRAST_AMOUNT && shape->senses[question.topic]->low != NULL)
        return label_format("%s%s", noun, first ? "+" : "-");
    if (question.contrast == CONTRAST_AMOUNT)
        return label_format("%s%s", first ? "" : "no ", noun);
    return label_format("%s%s", noun, arrows[question.contrast][!first]);
}

static Label steering_habit(const SenseRow *topic, bool towards) {
    const char *own = towards ? topic->nears : topic->leaves;
    return own != NULL
               ? label_format("%s", own)
               : label_format("turns %s %s", towards ? "towards" : "away from", many_of(topic));
}

Label question_habit(const BrainShape *shape, Question question, Act act, bool more) {
    const ActRow *meaning = shape->acts[act];
    if (question.contrast == CONTRAST_NONE)
        return label_format("%s", meaning->always[!more] != NULL ? meaning->always[!more] : "");
    if (question.contrast == CONTRAST_SIDE && act == ACT_TURN)
        return steering_habit(shape->senses[question.topic], more);
    if (question.contrast != CONTRAST_AMOUNT)
        return label_format("%s on sensing %s %s", meaning->verbs[!more],
                            many_of(shape->senses[question.topic]),
                            place_of(question.contrast, true));
    if (shape->senses[question.topic]->idioms[act][!more] != NULL)
        return label_format("%s", shape->senses[question.topic]->idioms[act][!more]);
    return label_format("%s %s", meaning->verbs[!more], shape->senses[question.topic]->when);
}
