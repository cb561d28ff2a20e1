#pragma once

#include "ui/ui.h"

#include "termarium/world/genetics/genome.h"

/* Copies its code to the clipboard, and shows it on a page from which Esc goes back to this one. */
bool code_page_open(Ui *ui, const Specimen *specimen, Error *error);
