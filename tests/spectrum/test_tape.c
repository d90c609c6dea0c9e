#include "tape_tests.h"

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    tape_path = argv[1];
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
    int failures =
        test_loading() + test_games() + test_controls() + test_remapping() + test_sound();
    printf("The stack reached %d of its %d bytes.\n", zx.deepest_stack,
           STACK_TOP_ADDRESS - STACK_BOTTOM_ADDRESS);
    return failures;
}
