#include "termarium/store/homes.h"

#include "termarium/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0')
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_dir : ".";
}

FilePath path_typed(const char *text) {
    const bool at_home = strncmp(text, "~/", 2) == 0;
    return path_format("%s%s", at_home ? home_folder() : "", text + at_home);
}

static FilePath xdg_path(const char *variable, const char *usual, const char *inside) {
    const char *root = getenv(variable);
    if (root != NULL && root[0] == '/')
        return path_format("%s/termarium/%s", root, inside);
    return path_format("%s/%s/termarium/%s", home_folder(), usual, inside);
}

FilePath path_config(const char *inside) {
    return xdg_path("XDG_CONFIG_HOME", ".config", inside);
}

FilePath path_state(const char *inside) {
    return xdg_path("XDG_STATE_HOME", ".local/state", inside);
}

FilePath path_data(const char *inside) {
    return xdg_path("XDG_DATA_HOME", ".local/share", inside);
}

void path_hand_over(const char *path) {
    /* By way of the open folder, so that no link can lead the gift anywhere else. */
    const int folder =
        geteuid() == 0 ? open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder < 0)
        return;
    const char *slash = strrchr(path, '/');
    struct stat owner;
    if (fstat(folder, &owner) == 0 && owner.st_uid != 0 &&
        fchownat(folder, slash != NULL ? slash + 1 : path, owner.st_uid, owner.st_gid,
                 AT_SYMLINK_NOFOLLOW) != 0)
        errno = 0; /* a disk with no owners blocks nobody */
    close(folder);
}

bool folder_make(const char *path, Error *error) {
    FilePath partial = path_format("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0700) == 0)
            path_hand_over(partial.text);
        else if (errno != EEXIST)
            return error_system(error, "create", partial.text);
        *slash = '/';
    }
    return true;
}
