package dev.miau.editor.ui.actions;

import static dev.miau.editor.ui.actions.ActionId.Group.EDIT;
import static dev.miau.editor.ui.actions.ActionId.Group.FILE;
import static dev.miau.editor.ui.actions.ActionId.Group.HELP;
import static dev.miau.editor.ui.actions.ActionId.Group.LEVEL;
import static dev.miau.editor.ui.actions.ActionId.Group.PANELS;
import static dev.miau.editor.ui.actions.ActionId.Group.PLAY;
import static dev.miau.editor.ui.actions.ActionId.Group.TOOLS;
import static dev.miau.editor.ui.actions.ActionId.Group.VIEW;
import static dev.miau.editor.ui.actions.ActionId.When.ALWAYS;
import static dev.miau.editor.ui.actions.ActionId.When.EDITING;
import static dev.miau.editor.ui.actions.ActionId.When.NOT_TYPING;
import static dev.miau.editor.ui.actions.ActionId.When.PLAYING;

import dev.miau.editor.text.Phrases;
import java.util.Locale;

/**
 * Every action, declared once. The menus, the tool bar, the command palette and the shortcut sheet all come from this
 * list. A new section number puts a line in the menu. {@code Shortcut} is Ctrl, or Cmd on macOS.
 */
public enum ActionId {
    NEW_WORLD(FILE, 1, "New world", ALWAYS, "Shortcut+N"),
    OPEN(FILE, 1, "Open…", ALWAYS, "Shortcut+O"),
    RELOAD(FILE, 1, "Reload from disk", ALWAYS, ""),
    RECOVER(FILE, 1, "Recover unsaved work…", ALWAYS, ""),
    SAVE(FILE, 2, "Save", ALWAYS, "Shortcut+S"),
    SAVE_AS(FILE, 2, "Save as…", ALWAYS, "Shortcut+Shift+S"),
    IMPORT(FILE, 3, "Import…", ALWAYS, ""),
    IMPORT_LEVELS(FILE, 3, "Import levels into this world…", ALWAYS, ""),
    EXPORT(FILE, 3, "Export fixture…", ALWAYS, "Shortcut+E"),
    EXPORT_IMAGE(FILE, 3, "Export image…", ALWAYS, "Shortcut+Shift+E"),
    COMPARE_SAVED(FILE, 4, "Compare with the saved file", ALWAYS, ""),
    COMPARE_HEAD(FILE, 4, "Compare with git's HEAD", ALWAYS, "Shortcut+G"),
    COMPARE_FILE(FILE, 4, "Compare with another file…", ALWAYS, ""),
    STOP_COMPARING(FILE, 4, "Stop comparing", ALWAYS, ""),
    SHARE(FILE, 5, "Share for playtesting…", ALWAYS, ""),
    OPEN_RECORDS(FILE, 5, "Open playtest records…", ALWAYS, ""),
    PASTE_RECORDS(FILE, 5, "Paste playtest records", ALWAYS, ""),
    CLOSE_RECORDS(FILE, 5, "Close the playtest records", ALWAYS, ""),
    QUIT(FILE, 6, "Quit", ALWAYS, "Shortcut+Q"),

    UNDO(EDIT, 1, "Undo", NOT_TYPING, "Shortcut+Z"),
    REDO(EDIT, 1, "Redo", NOT_TYPING, "Shortcut+Shift+Z, Shortcut+Y"),
    CUT(EDIT, 2, "Cut", EDITING, "Shortcut+X"),
    COPY(EDIT, 2, "Copy", NOT_TYPING, "Shortcut+C"),
    PASTE(EDIT, 2, "Paste", EDITING, "Shortcut+V"),
    DUPLICATE(EDIT, 2, "Duplicate", EDITING, "Shortcut+D"),
    DELETE(EDIT, 2, "Delete", EDITING, "Delete, Backspace"),
    SELECT_ALL(EDIT, 3, "Select all", EDITING, "Shortcut+A"),
    SELECT_NONE(EDIT, 3, "Select nothing", EDITING, "Esc"),
    FLIP_ACROSS(EDIT, 4, "Flip left to right", EDITING, "X"),
    FLIP_DOWN(EDIT, 4, "Flip top to bottom", EDITING, "Y"),
    CLOCKWISE(EDIT, 4, "Rotate clockwise", EDITING, "C"),
    ANTICLOCKWISE(EDIT, 4, "Rotate anticlockwise", EDITING, "Shift+C"),
    KEEP_READABLE(EDIT, 4, "Keep sentences readable", ALWAYS, ""),
    RENAME_NOUN(EDIT, 5, "Rename a noun…", ALWAYS, "Shortcut+Shift+R"),
    RENAME_NOUN_IN_WORLD(EDIT, 5, "Rename a noun in all levels…", ALWAYS, ""),
    CHOOSE_LOOK(EDIT, 5, "Choose a noun's look…", ALWAYS, ""),
    COPY_LEDGER(EDIT, 5, "Copy the ledger as text", ALWAYS, "Shortcut+Shift+C"),

    SELECT(TOOLS, 1, "Select", EDITING, "R"),
    BRUSH(TOOLS, 1, "Brush", EDITING, "B"),
    TYPE(TOOLS, 1, "Type", EDITING, "T"),
    RECTANGLE(TOOLS, 1, "Rectangle", EDITING, "P"),
    FILL(TOOLS, 1, "Fill", EDITING, "F"),
    ERASE(TOOLS, 1, "Erase", EDITING, "E"),
    PICK(TOOLS, 2, "Pick from the board", EDITING, "I"),
    SEARCH_PALETTE(TOOLS, 2, "Search the palette", ALWAYS, "Shortcut+K"),
    REPLACE(TOOLS, 3, "Replace what is in the cell", EDITING, "O"),
    LAYER_ALL(TOOLS, 4, "Select and erase everything", EDITING, "1"),
    LAYER_WORDS(TOOLS, 4, "Select and erase only words", EDITING, "2"),
    LAYER_OBJECTS(TOOLS, 4, "Select and erase only objects", EDITING, "3"),

    OVERVIEW(VIEW, 1, "Overview of the world", ALWAYS, "Shortcut+Shift+O"),
    OVERVIEW_TABLE(VIEW, 1, "Overview as a table", ALWAYS, ""),
    FIND_LEVELS(VIEW, 1, "Find levels", ALWAYS, "Shortcut+Shift+F"),
    ZOOM_IN(VIEW, 2, "Zoom in", ALWAYS, "Shortcut+Equals, Shortcut+Plus, Shortcut+Add"),
    ZOOM_OUT(VIEW, 2, "Zoom out", ALWAYS, "Shortcut+Minus, Shortcut+Subtract"),
    FIT(VIEW, 2, "Fit to window", ALWAYS, "Shortcut+0"),
    GO_TO_BOARD(VIEW, 3, "Go to the board", ALWAYS, "F6"),
    GO_TO_MENUS(VIEW, 3, "Go to the menus", ALWAYS, "F10"),
    FILTER_LEDGER(VIEW, 3, "Filter the ledger", ALWAYS, "Shortcut+F"),
    DRAW_ROUTE(VIEW, 4, "Draw the route on the board", ALWAYS, "Shortcut+T"),
    ANIMATE(VIEW, 4, "Animate play", ALWAYS, ""),
    LIGHT_THEME(VIEW, 4, "Light theme", ALWAYS, "Shortcut+Shift+L"),

    BOARD_ONLY(PANELS, 1, "Board only", ALWAYS, "Shortcut+Shift+B"),
    SHOW_SIDEBAR(PANELS, 2, "Levels and palette", ALWAYS, "Shortcut+B"),
    SHOW_TIMELINE(PANELS, 2, "Timeline", ALWAYS, "Shortcut+J"),
    SHOW_PARSE(PANELS, 2, "Parse", ALWAYS, "Shortcut+P"),
    SHOW_LEDGER(PANELS, 2, "Ledger", ALWAYS, ""),
    SHOW_INSPECTOR(PANELS, 2, "Inspector", ALWAYS, ""),
    SHOW_CELL(PANELS, 3, "Cell", ALWAYS, "Shortcut+1"),
    SHOW_MECHANICS(PANELS, 3, "Mechanics", ALWAYS, "Shortcut+2"),
    SHOW_LEVEL(PANELS, 3, "Level", ALWAYS, "Shortcut+3"),
    SHOW_PROBLEMS(PANELS, 3, "Problems", ALWAYS, "Shortcut+4"),
    SHOW_SOLVER(PANELS, 3, "Solver", ALWAYS, "Shortcut+5"),
    // On AZERTY the key for 6 is that for Minus, which zooms.
    SHOW_INTENT(PANELS, 3, "Intent", ALWAYS, "Shortcut+7"),
    SHOW_CHANGES(PANELS, 3, "Changes", ALWAYS, "Shortcut+9"),
    SHOW_PLAYTESTS(PANELS, 3, "Playtests", ALWAYS, ""),
    SHOW_POSSIBLE(PANELS, 4, "Possible rules", ALWAYS, "Shortcut+8"),

    ADD_LEVEL(LEVEL, 1, "Add a level", ALWAYS, "Shortcut+Shift+N"),
    START_WITH_CAT(LEVEL, 1, "Start with MIAU IS YOU and a cat", ALWAYS, ""),
    DUPLICATE_LEVEL(LEVEL, 1, "Duplicate the level", ALWAYS, "Shortcut+Shift+D"),
    RENAME_LEVEL(LEVEL, 1, "Rename the level", ALWAYS, "F2"),
    DELETE_LEVEL(LEVEL, 1, "Delete the level", ALWAYS, ""),
    COPY_LEVELS(LEVEL, 2, "Copy the level as JSON", ALWAYS, ""),
    PASTE_LEVELS(LEVEL, 2, "Paste levels", ALWAYS, ""),
    SEND_LEVELS(LEVEL, 2, "Move to another world…", ALWAYS, ""),
    PREVIOUS_LEVEL(LEVEL, 3, "Previous level", NOT_TYPING, "Page Up"),
    NEXT_LEVEL(LEVEL, 3, "Next level", NOT_TYPING, "Page Down"),
    LEVEL_UP(LEVEL, 3, "Move the level up", NOT_TYPING, "Shift+Page Up"),
    LEVEL_DOWN(LEVEL, 3, "Move the level down", NOT_TYPING, "Shift+Page Down"),
    MOVE_LEVELS(LEVEL, 3, "Move to a place…", ALWAYS, ""),
    APPLY_SORT(LEVEL, 3, "Apply the overview's sort to the file", ALWAYS, ""),
    RESIZE(LEVEL, 4, "Resize…", ALWAYS, "Shortcut+R"),
    CROP(LEVEL, 4, "Crop to content", EDITING, ""),
    INSERT_ROW(LEVEL, 4, "Insert a row at the cursor", EDITING, "Shortcut+I"),
    INSERT_COLUMN(LEVEL, 4, "Insert a column at the cursor", EDITING, "Shortcut+Shift+I"),
    DELETE_ROW(LEVEL, 4, "Delete the cursor's row", EDITING, "Shortcut+Delete"),
    DELETE_COLUMN(LEVEL, 4, "Delete the cursor's column", EDITING, "Shortcut+Shift+Delete"),

    TOGGLE_PLAY(PLAY, 1, "Play the level", ALWAYS, "F5, Shortcut+Enter"),
    MOVE_UP(PLAY, 2, "Move up", PLAYING, "Up, W"),
    MOVE_DOWN(PLAY, 2, "Move down", PLAYING, "Down, S"),
    MOVE_LEFT(PLAY, 2, "Move left", PLAYING, "Left, A"),
    MOVE_RIGHT(PLAY, 2, "Move right", PLAYING, "Right, D"),
    RESTART(PLAY, 3, "Restart", PLAYING, "R, Home"),
    STEP_BACK(PLAY, 3, "Step back", PLAYING, "Z"),
    STEP_FORWARD(PLAY, 3, "Step forward", PLAYING, "X"),
    TO_END(PLAY, 3, "Go to the end", PLAYING, "End"),
    RUN(PLAY, 3, "Run or pause", PLAYING, "P"),
    PHASE_BACK(PLAY, 3, "Previous phase", PLAYING, "Comma"),
    PHASE_FORWARD(PLAY, 3, "Next phase", PLAYING, "Period"),
    KEEP_ROUTE(PLAY, 4, "Keep as expectedRoute", PLAYING, "K"),
    PIN_ROUTE(PLAY, 4, "Pin as a regression fixture", PLAYING, "Shift+K"),
    PIN_PARSE(PLAY, 4, "Pin with the parse", ALWAYS, ""),
    KEEP_OTHER_ROUTE(PLAY, 4, "Keep in otherRoutes", PLAYING, "O"),
    TYPE_ROUTE(PLAY, 4, "Type or paste a route…", ALWAYS, "Shortcut+L"),
    STORED_ROUTE(PLAY, 4, "Show expectedRoute", ALWAYS, ""),
    ACCEPT_CHANGES(PLAY, 4, "Accept the route's new results", ALWAYS, ""),
    UNPIN_ROUTE(PLAY, 4, "Remove expectedOutcome", ALWAYS, ""),
    CLEAR_ROUTE(PLAY, 4, "Remove expectedRoute", ALWAYS, ""),
    COPY_POSITION(PLAY, 5, "Copy this position to a new level", ALWAYS, ""),

    SOLVE(Group.SOLVE, 1, "Solve", ALWAYS, "F7"),
    FIND_SHORTCUTS(Group.SOLVE, 1, "Find shortcuts", ALWAYS, "F8"),
    CHECK_LEVELS(Group.SOLVE, 1, "Check all levels", ALWAYS, ""),
    CANCEL_SEARCH(Group.SOLVE, 1, "Cancel the search", ALWAYS, "Shift+F7"),
    ADD_CLAIM(Group.SOLVE, 2, "Add a claim…", ALWAYS, ""),
    SUGGEST_CLAIMS(Group.SOLVE, 2, "Suggest claims", ALWAYS, "Shift+F9"),
    CHECK_CLAIMS(Group.SOLVE, 2, "Check the claims", ALWAYS, "F9"),
    FIND_POSSIBLE(Group.SOLVE, 2, "Search further for possible rules", ALWAYS, ""),
    SUGGEST_FIXES(Group.SOLVE, 3, "Suggest fixes", ALWAYS, "Shift+F8"),
    WHAT_MATTERS(Group.SOLVE, 3, "What matters", ALWAYS, "F3"),
    SIMPLIFY(Group.SOLVE, 3, "Simplify", ALWAYS, ""),
    TRY_EDIT(Group.SOLVE, 3, "Try an edit", ALWAYS, "F4"),
    HINT(Group.SOLVE, 4, "Hint from this position", PLAYING, "H"),
    SEARCH_AFTER_EDITS(Group.SOLVE, 5, "Search in the background", ALWAYS, ""),

    COMMANDS(HELP, 1, "Command palette…", ALWAYS, "Shortcut+Shift+P"),
    SHORTCUTS(HELP, 1, "Keys and gestures", ALWAYS, "F1"),
    TIPS(HELP, 1, "Tips for a new author", ALWAYS, ""),
    ABOUT(HELP, 2, "About Miau Editor", ALWAYS, "");

    /** The menus, in their order. */
    public enum Group {
        FILE,
        EDIT,
        TOOLS,
        VIEW,
        PANELS,
        LEVEL,
        PLAY,
        SOLVE,
        HELP;

        public String label() {
            return Phrases.capital(name().toLowerCase(Locale.ROOT));
        }
    }

    /** When an action's keys work. Only those that work always do so in a text field. */
    public enum When {
        ALWAYS,
        NOT_TYPING,
        EDITING,
        PLAYING;

        public boolean allows(boolean playing, boolean typing) {
            return this == ALWAYS || (!typing && (this == NOT_TYPING || playing == (this == PLAYING)));
        }

        boolean overlaps(When other) {
            return (allows(true, false) && other.allows(true, false))
                    || (allows(false, false) && other.allows(false, false));
        }
    }

    private final Group group;
    private final int section;
    private final String label;
    private final When when;
    private final String keys;

    ActionId(Group group, int section, String label, When when, String keys) {
        this.group = group;
        this.section = section;
        this.label = label;
        this.when = when;
        this.keys = keys;
    }

    public Group group() {
        return group;
    }

    public int section() {
        return section;
    }

    public String label() {
        return label;
    }

    public When when() {
        return when;
    }

    /** Returns the keys as they are declared. What they are now is for the {@link Keymap} to say. */
    String usualKeys() {
        return keys;
    }

    /** Returns the id of the action's buttons. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
