/* kalah-check verifies certificates, which prove the margins of Kalah positions. It follows
 * docs/rules.md and "The certificate" in docs/formats.md, and shares no code with the solver. It
 * trusts only this file, the compiler, the C library and the machine.
 *
 * Why acceptance implies the claim: verify() returns only if one side, the prover, can gain the
 * lead that it needs, whatever its opponent does. The file picks the prover's moves, but this
 * program plays them, and every reply. A line stops only where the prover can afford to lose all
 * that is left, at an endgame that this program solves, or at a position already verified in full.
 * So the mover's strategy proves the margin's lower bound, and the other side's its upper. */
#include <inttypes.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_PITS = 12, MAX_STONES = 255, MAX_ENDGAME = 100, MAX_LINE = 1024, MAX_ENTRY = 38 };
enum { STANDARD, EMPTY_CAPTURE, NO_CAPTURE, AVALANCHE }; /* rules % 4 */
enum { USUAL, STUCK, FINISHER, UNCOUNTED };              /* rules / 4 */
enum { CITE = 0x0, REPLIES = 0xD, REPLIES_THEN_KNOWN = 0xE, RAISE_ENDGAME = 0xF };

typedef struct {
    uint8_t place[2 * MAX_PITS + 1]; /* the other side's pits, the mover's, and the mover's kalah */
    bool provers_turn;
    int stones, need; /* the stones in the pits; the lead that the prover must gain from them */
} Position;

typedef struct {
    char position[8 * (MAX_PITS + 1) + 2];
    int rules, lower, upper, lead, stones; /* the last two: the mover's lead; the stones in pits */
} Claim;

typedef struct {
    uint8_t *entries;          /* a hash table; see make_entry() */
    size_t width, slots, used; /* the bytes in an entry; a power of two; the slots in use */
} Known;

typedef struct {
    uint8_t up, down; /* an endgame's mover gains at least -stones + up, at most stones - down */
} Bounds;

/* Start with all zeros, call check_file() for each file, and end with free_checker(). */
typedef struct {
    const char *name, *cause; /* the file's name; why it was refused, or NULL */
    FILE *file;
    uint64_t offset, seed, moves; /* the bytes read of the file; the hash's seed; moves played */
    Claim *claims;                /* those verified so far, in all files */
    size_t claim_count, claim_room;
    int rules, pits, endgame_stones, next_symbol; /* the last two: e; a byte's unread half, or -1 */
    Known in_strategy, in_claims;
    time_t reported;
    jmp_buf refusal;
    uint64_t fewer[2 * MAX_PITS + 1][MAX_ENDGAME + 2]; /* [k][s]: ways to fill k pits with < s */
    Bounds *endgames[16 * MAX_PITS][MAX_ENDGAME + 1];  /* [rules and pits][stones][rank] */
} Checker;

/* A refusal jumps straight back to check_file(), so no caller can overlook one. */
static void require(Checker *c, bool condition, const char *cause)
{
    c->cause = condition ? NULL : cause;
    if (!condition)
        longjmp(c->refusal, 1);
}

static void *allocate(Checker *c, uint64_t count, size_t size)
{
    void *memory = count <= SIZE_MAX / size ? calloc((size_t)count, size) : NULL;
    require(c, memory != NULL, "out of memory");
    return memory;
}

static void report(Checker *c, const char *message)
{
    fputs("kalah-check: ", stderr);
    for (const char *s = c->name; *s; s++) /* escaped, so that it cannot control the terminal */
        fprintf(stderr, *s >= ' ' && *s <= '~' ? "%c" : "\\x%02X", (unsigned char)*s);
    fprintf(stderr, ": byte %" PRIu64 ": %s\n", c->offset, message);
    c->reported = time(NULL);
}

static uint32_t read_number(Checker *c, int bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++, c->offset++) {
        int byte = getc(c->file);
        require(c, byte != EOF || !ferror(c->file), "cannot read the file");
        require(c, byte != EOF, c->offset ? "the file is cut short" : "not a certificate");
        number |= (uint32_t)byte << 8 * i;
    }
    return number;
}

static int read_symbol(Checker *c)
{
    int waiting = c->next_symbol, byte = waiting < 0 ? (int)read_number(c, 1) : 0;
    c->next_symbol = waiting < 0 ? byte % 16 : -1;
    return waiting < 0 ? byte / 16 : waiting;
}

static int take(uint8_t *place)
{
    int stones = *place;
    *place = 0;
    return stones;
}

static bool is_over(int rules, int movers_stones, int others_stones)
{
    return movers_stones == 0 || (others_stones == 0 && rules / 4 != STUCK);
}

/* The rules of Kalah: the mover sows place `at`, one of its pits with stones. What is banked then
 * leaves the board and changes the need, since the kalahs have no effect on the play. */
static Position play(Checker *c, Position p, int at)
{
    int pits = c->pits, kalah = 2 * pits, base = c->rules % 4, ending = c->rules / 4;
    do {
        for (int hand = take(&p.place[at]); hand > 0; hand--) {
            at = at == kalah ? 0 : at + 1;
            p.place[at]++;
        }
    } while (base == AVALANCHE && at != kalah && p.place[at] > 1);
    bool again = at == kalah;
    int gain = take(&p.place[kalah]), facing = kalah - 1 - at, own = 0, other = 0;
    if (!again && at >= pits && p.place[at] == 1 &&
        (base == EMPTY_CAPTURE || (base == STANDARD && p.place[facing] > 0)))
        gain += take(&p.place[at]) + take(&p.place[facing]);
    for (int i = 0; i < pits; i++) { /* counts the rows, and swaps them if the turn passes */
        uint8_t others_pit = p.place[i], own_pit = p.place[pits + i];
        other += others_pit;
        own += own_pit;
        p.place[i] = again ? others_pit : own_pit;
        p.place[pits + i] = again ? own_pit : others_pit;
    }
    bool over = again ? is_over(c->rules, own, other) : is_over(c->rules, other, own);
    if (over && ending != UNCOUNTED)
        gain += ending == FINISHER ? other - own : own - other;
    p.stones = over ? 0 : own + other; /* nothing looks at the pits once this is 0 */
    p.need -= p.provers_turn ? gain : -gain;
    p.provers_turn = again ? p.provers_turn : !p.provers_turn;
    if (++c->moves % (1 << 20) == 0 && difftime(time(NULL), c->reported) >= 5)
        report(c, "still checking");
    return p;
}

/* Does the prover meet its need with perfect play? Each search narrows a board's bounds, so none is
 * repeated. A move that banks nothing brings stones nearer their row's kalah, and a banked stone
 * undoes at most pits * (pits + 1) such steps. So within the limits, the depth is under 2,200. */
static bool solve(Checker *c, Position p)
{
    int pits = c->pits, stones = p.stones;
    if (p.need <= -stones || p.need > stones)
        return p.need <= -stones;
    uint64_t rank = 0; /* numbers the boards of this many stones: the combinatorial number system */
    for (int k = 1, sum = p.place[0]; k < 2 * pits; sum += p.place[k++])
        rank += c->fewer[k][sum];
    Bounds *bounds = &c->endgames[16 * (pits - 1) + c->rules][stones][rank];
    int goal = p.provers_turn ? p.need : 1 - p.need; /* what the mover must gain to prevail */
    if (goal <= bounds->up - stones || goal > stones - bounds->down)
        return goal <= bounds->up - stones ? p.provers_turn : !p.provers_turn;
    for (int pass = 1; pass <= 2; pass++) /* moves that just reach the kalah are usually best */
        for (int at = 2 * pits - 1; at >= pits; at--)
            if (p.place[at] > 0 && pass == (at + p.place[at] == 2 * pits ? 1 : 2) &&
                solve(c, play(c, p, at)) == p.provers_turn) {
                bounds->up = (uint8_t)(stones + goal);
                return p.provers_turn;
            }
    bounds->down = (uint8_t)(stones - (goal - 1));
    return !p.provers_turn;
}

/* Tables last until the end, so that changing the rules between claims cannot repeat any work. */
static void raise_endgame(Checker *c)
{
    int stones = ++c->endgame_stones;
    require(c, stones <= MAX_ENDGAME, "the endgames pass the limit of 100 stones");
    uint64_t boards = c->fewer[2 * c->pits][stones + 1];
    require(c, boards <= UINT64_C(1) << 33, "the endgames pass the limit of 2^33 boards");
    require(c, boards <= 1024 * (c->offset + 4096), "the endgames pass the limit per byte read");
    Bounds **table = &c->endgames[16 * (c->pits - 1) + c->rules][stones];
    if (!*table)
        *table = allocate(c, boards - c->fewer[2 * c->pits][stones], sizeof(Bounds));
}

/* Fills in a zeroed entry. First is need + 1024, high byte first, so memcmp() orders needs and only
 * a free slot starts with 0. Then the whole position: a byte for the rules and the turn; and for
 * each pit, a 0 bit for each stone and a 1 bit. The longest entry is 3 bytes and 255 + 24 bits. */
static void make_entry(const Checker *c, Position p, uint8_t *entry)
{
    entry[0] = (uint8_t)((p.need + 1024) / 256);
    entry[1] = (uint8_t)((p.need + 1024) % 256);
    entry[2] = (uint8_t)(2 * c->rules + p.provers_turn);
    for (int i = 0, bit = 24; i < 2 * c->pits; i++, bit++) {
        bit += p.place[i];
        entry[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
}

/* Returns the slot that has this entry's position, or else the free slot where it belongs. */
static uint8_t *find(const Checker *c, const Known *known, const uint8_t *entry)
{
    uint64_t hash = c->seed;
    for (size_t i = 2; i < known->width; i++) {
        hash = (hash ^ entry[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    for (;; hash++) {
        uint8_t *slot = known->entries + (hash & (known->slots - 1)) * known->width;
        if (slot[0] == 0 || memcmp(slot + 2, entry + 2, known->width - 2) == 0)
            return slot;
    }
}

static bool is_known(const Checker *c, Position p)
{
    uint8_t entry[MAX_ENTRY] = {0};
    make_entry(c, p, entry);
    return (c->in_strategy.used > 0 && memcmp(find(c, &c->in_strategy, entry), entry, 2) >= 0) ||
           (c->in_claims.used > 0 && memcmp(find(c, &c->in_claims, entry), entry, 2) >= 0);
}

static void remember(Checker *c, Known *known, Position p)
{
    if (known->used == known->slots / 8 * 7) {
        Known old = *known;
        known->slots = old.slots ? 2 * old.slots : 16;
        known->entries = allocate(c, known->slots, known->width);
        for (size_t i = 0; i < old.slots * old.width; i += old.width)
            if (old.entries[i] != 0)
                memcpy(find(c, known, &old.entries[i]), &old.entries[i], old.width);
        free(old.entries);
    }
    uint8_t entry[MAX_ENTRY] = {0};
    make_entry(c, p, entry);
    uint8_t *slot = find(c, known, entry);
    known->used += slot[0] == 0;
    if (memcmp(slot, entry, 2) < 0) /* keeps the greater need */
        memcpy(slot, entry, known->width);
}

/* Returns only if the prover can meet its need from this position, `depth` moves into a line. */
static void verify(Checker *c, Position p, int depth)
{
    require(c, depth <= MAX_LINE, "a line passes the limit of 1,024 moves");
    if (p.need <= -p.stones)
        return;
    int symbol = 0;
    while (p.stones > c->endgame_stones && (symbol = read_symbol(c)) == RAISE_ENDGAME)
        raise_endgame(c);
    if (p.stones <= c->endgame_stones) {
        require(c, solve(c, p), "an endgame or a finished game falls short of the need");
    } else if (symbol == CITE) {
        require(c, is_known(c, p), "a position is cited that is not known with this need");
    } else if (p.provers_turn) {
        require(c, symbol < REPLIES, "a symbol for the wrong side: the prover's move is missing");
        require(c, symbol <= c->pits && p.place[c->pits + symbol - 1] > 0, "an illegal move");
        verify(c, play(c, p, c->pits + symbol - 1), depth + 1);
    } else {
        require(c, symbol >= REPLIES, "a symbol for the wrong side: a reply is missing");
        for (int at = 2 * c->pits - 1; at >= c->pits; at--)
            if (p.place[at] > 0)
                verify(c, play(c, p, at), depth + 1);
        if (symbol == REPLIES_THEN_KNOWN)
            remember(c, &c->in_strategy, p);
    }
}

static void check_strategy(Checker *c, Position start)
{
    free(c->in_strategy.entries); /* the new table's entries are just wide enough for the start */
    c->in_strategy = (Known){.width = (size_t)(3 + (start.stones + 2 * c->pits + 7) / 8)};
    c->endgame_stones = 0;
    c->next_symbol = -1;
    verify(c, start, 0);
    require(c, c->next_symbol <= 0, "the symbol that fills a strategy's last byte is not 0");
}

static Claim check_claim(Checker *c)
{
    Claim claim = {.rules = c->rules = (int)read_number(c, 1)};
    int pits = c->pits = (int)read_number(c, 1), mover = (int)read_number(c, 1);
    require(c, c->rules < 16 && pits >= 1 && pits <= MAX_PITS && mover < 2, "a bad position");
    Position start = {.provers_turn = true};
    int row[2] = {0, 0}, kalah[2] = {0, 0};
    char *text = claim.position;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < pits; i++) {
            uint8_t stones = (uint8_t)read_number(c, 1);
            row[side] += start.place[side == mover ? pits + i : i] = stones;
            text += sprintf(text, "%d,", stones);
        }
        kalah[side] = (int)read_number(c, 1);
        text += sprintf(text, "%d/", kalah[side]);
    }
    *text = mover ? 'n' : 's';
    claim.stones = start.stones = row[0] + row[1];
    require(c, start.stones + kalah[0] + kalah[1] <= MAX_STONES, "a bad position: too many stones");
    require(c, !is_over(c->rules, row[mover], row[1 - mover]) || (start.stones == 0 && mover == 0),
            "a bad position: a finished game must have empty pits and South to move");
    claim.lead = kalah[mover] - kalah[1 - mover];
    int lower = claim.lower = (int)read_number(c, 2) - 256;
    int upper = claim.upper = (int)read_number(c, 2) - 256;
    require(c, -MAX_STONES <= lower && lower <= upper && upper <= MAX_STONES, "bad bounds");
    Position for_other = start;
    for_other.provers_turn = false;
    for_other.need = claim.lead - upper;
    start.need = lower - claim.lead;
    check_strategy(c, start);
    check_strategy(c, for_other);
    remember(c, &c->in_claims, start);
    remember(c, &c->in_claims, for_other);
    return claim;
}

/* Checks a file that is open in binary mode, or is NULL because it could not be opened. */
static bool check_file(Checker *c, FILE *file, const char *name)
{
    if (c->seed == 0) { /* without knowing the seed, a file cannot crowd the hash tables */
        c->reported = time(NULL);
        c->seed = ((uint64_t)c->reported << 32 ^ (uint64_t)clock() << 16 ^ (uintptr_t)c) | 1;
        c->in_claims.width = MAX_ENTRY;
        for (int k = 0; k <= 2 * MAX_PITS; k++) /* the limits are reached before any count wraps */
            for (int s = 1; s <= MAX_ENDGAME + 1; s++)
                c->fewer[k][s] = k == 0 ? 1 : c->fewer[k][s - 1] + c->fewer[k - 1][s];
    }
    c->file = file;
    c->name = name;
    c->offset = 0;
    if (setjmp(c->refusal) != 0)
        return false;
    require(c, file != NULL, "cannot open the file");
    for (const char *magic = "\x89KALCE\r\n"; *magic; magic++)
        require(c, read_number(c, 1) == (unsigned char)*magic, "not a certificate");
    uint32_t version = read_number(c, 4);
    require(c, version == 1, version ? "a newer version than 1" : "not a certificate: version 0");
    uint32_t claims = read_number(c, 4);
    require(c, claims > 0, "not a certificate: it has no claims");
    for (; claims > 0; claims--, c->claim_count++) {
        if (c->claim_count == c->claim_room) {
            Claim *old = c->claims;
            c->claims = allocate(c, c->claim_room = 2 * c->claim_count + 1, sizeof(Claim));
            for (size_t i = 0; i < c->claim_count; i++)
                c->claims[i] = old[i];
            free(old);
        }
        c->claims[c->claim_count] = check_claim(c);
    }
    require(c, getc(file) == EOF, "there are bytes after the end");
    require(c, !ferror(file), "cannot read the file");
    return true;
}

static void free_checker(Checker *c)
{
    for (int game = 0; game < 16 * MAX_PITS; game++)
        for (int stones = 1; stones <= MAX_ENDGAME; stones++)
            free(c->endgames[game][stones]);
    free(c->in_strategy.entries);
    free(c->in_claims.entries);
    free(c->claims);
}

static void print_claim(const Claim *claim)
{
    const char *bases[] = {"standard", "empty-capture", "no-capture", "avalanche"};
    const char *endings[] = {"", "+stuck", "+finisher", "+uncounted"};
    int lower = claim->lower, upper = claim->upper, lead = claim->lead, stones = claim->stones;
    printf("%s %s%s: verified, the margin is ", claim->position, bases[claim->rules % 4],
           endings[claim->rules / 4]);
    if (lower == upper || (lower > lead - stones && upper >= lead + stones))
        printf("%s%s%d\n", lower == upper ? "" : "at least ", lower > 0 ? "+" : "", lower);
    else if (lower <= lead - stones && upper < lead + stones)
        printf("at most %s%d\n", upper > 0 ? "+" : "", upper);
    else
        printf("from %s%d to %s%d\n", lower > 0 ? "+" : "", lower, upper > 0 ? "+" : "", upper);
}

int main(int argc, char **argv)
{
    if (argc < 2 || strcmp(argv[1], "--help") == 0) {
        fputs("Usage: kalah-check FILE...\nVerifies certificates.\n", argc < 2 ? stderr : stdout);
        return argc < 2 ? 2 : fflush(stdout) != 0;
    }
    Checker checker = {0};
    bool verified = true;
    for (int i = 1; verified && i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        verified = check_file(&checker, file, argv[i]);
        if (file)
            fclose(file);
    }
    for (size_t i = 0; verified && i < checker.claim_count; i++)
        print_claim(&checker.claims[i]);
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (!verified || !written)
        report(&checker, verified ? "cannot write the result" : checker.cause);
    free_checker(&checker);
    return verified && written ? 0 : 1;
}
