/* Draws frames from standard input with ncurses, to standard output.
 * Usage: ncurses COLUMNS ROWS. A cell is three ints: character, colour (-1 for none), and 1 bold + 2 reverse. */
#define _XOPEN_SOURCE_EXTENDED
#include <curses.h>
#include <locale.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    if (count != 3 || !setlocale(LC_ALL, "C.UTF-8")) return 2;
    int columns = atoi(arguments[1]), rows = atoi(arguments[2]), cell[3];
    newterm("xterm-256color", stdout, stdin);
    resize_term(rows, columns);
    start_color();
    use_default_colors();
    for (short colour = 0; colour < 255; colour++) init_pair(colour + 1, colour, -1);
    curs_set(0);
    typeahead(-1);
    /* Everything that lets ncurses save bytes. */
    leaveok(stdscr, TRUE);
    idlok(stdscr, TRUE);
    idcok(stdscr, TRUE);
    for (int index = 0; fread(cell, sizeof cell, 1, stdin) == 1; index = (index + 1) % (columns * rows)) {
        wchar_t text[] = {cell[0], 0};
        cchar_t glyph;
        setcchar(&glyph, text, (cell[2] & 1 ? A_BOLD : 0) | (cell[2] & 2 ? A_REVERSE : 0), cell[1] + 1, NULL);
        mvadd_wch(index / columns, index % columns, &glyph);
        if (index == columns * rows - 1) refresh();
    }
    return 0;
}
