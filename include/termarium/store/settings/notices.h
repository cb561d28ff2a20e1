#pragma once

/* The libraries' licences as a section of the manual. Empty unless this is the static build. */
const char *licence_notices(void);
