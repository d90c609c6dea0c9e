/* Help, errors and typed commands in Russian, and the output that stays English for scripts. */
#include "program.h"

#include <string.h>

/* English text is known by these words: option names and rule names hold none of them. */
static void assert_no_english(const char *text)
{
    static const char *const words[] = {" the ", " a ", " is ", " or ", " of ", " to ", " not "};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(text, words[i]))
            fail_msg("\"%s\" is in: %s", words[i], text);
}

static void all_help_is_translated(void **state)
{
    (void)state;
    const char *help = output_of("for command in '' play apply show perft best solve split merge "
                                 "review match 'endgame build' 'endgame verify'; do "
                                 "LANG=C kalah $command --help --lang ru; done | sort -u");
    assert_holds(help, "Вызов: kalah review ФАЙЛ [ПАРАМЕТРЫ]\n");
    assert_holds(help, "  --lang КОД  ");
    assert_no_english(help);
    assert_holds(output_of("LANG=ru_RU.UTF-8 kalah help"), "Команды:");
    assert_holds(output_of("LANG=ru_RU.UTF-8 kalah --lang en help 2>&1 || :"), "unexpected");
    assert_holds(output_of("LANG=rue_UA.UTF-8 kalah help"), "Commands:");
}

static void errors_are_translated(void **state)
{
    static const char *const refusals[][2] = {
        {"kalah best --level 10 --lang ru", "--level: нужно целое число от 1 до 9, а не «10»"},
        {"kalah best --lang=RU --fast", "неизвестный параметр --fast"},
        {"kalah dance --lang en --lang ru", "неизвестная команда «dance»"},
        {"LANG=ru_RU.UTF-8 kalah apply --lang xx", "--lang: нужно "},
        {"LANG=C kalah apply --record missing --lang ru", "missing: Нет такого файла или папки"},
        {"kalah review . --lang ru", ".: Это папка"},
        {"kalah apply --stones 27 --lang ru", "324 камня,"},
        {"kalah apply --stones 25 --lang ru", "300 камней,"},
        {"kalah endgame build a --max-stones 8 --rules avalanche --lang ru", "эндшпил"},
        {"printf '\\n3 3' | kalah show --record - --lang ru", "стандартный ввод: строка 2: ход 2"},
        {"printf '\\377' | kalah show --record - --lang ru", "укажите --encoding ИМЯ"},
        {"echo x >f; kalah endgame build f --max-stones 4 --lang ru", "это не файл эндшпилей"},
        {"kalah match false random --lang ru", "программа завершилась с кодом 1"},
        {"kalah --lang ru solve", "«solve»; команду пишут перед параметрами"},
        {"echo '[Rules standard]' | kalah review - --lang ru", "стандартный ввод: нет ходов"},
        {"echo '[Rules avalanche]' | kalah apply --record - --rules standard --lang ru",
         "стандартный ввод: в теге Rules"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const outcome *refused = shell(refusals[i][0]);
        assert_int_equal(refused->status, 2);
        assert_holds(refused->err, refusals[i][1]);
        assert_no_english(refused->err);
    }
    assert_refused("kalah apply --lang ru >&-", 1, "не удаётся записать вывод: Неверный");
    assert_holds(output_of("ulimit -c 0; kalah match \"sh -c 'read x; kill -FPE \\$\\$'\" random "
                           "--games 1 --seed 1 --prove 0 --lang ru 2>&1"),
                 "аварийно завершилась: арифметическая ошибка");
    /* Here --lang is another option's value, and then an operand. */
    assert_refused("kalah apply --moves --lang ru", 2, "unexpected argument \"ru\"");
    assert_refused("kalah review -- --lang=ru", 2, "No such file");
}

static void output_for_scripts_stays_english(void **state)
{
    (void)state;
    const outcome *batch = shell("echo 4,x | kalah best --positions - --lang ru");
    assert_holds(batch->out, "error: standard input: line 1: expected a number");
    assert_holds(batch->err, "kalah: стандартный ввод: строка 1: ");
    batch = shell("echo 4,x | kalah best --positions - --json --lang ru");
    assert_holds(batch->out, "{\"error\":\"standard input: line 1: expected a number");

    const outcome *match = shell("kalah match \"sh -c 'read x; echo 9'\" random --games 1 "
                                 "--opening 0 --json --records games --lang ru");
    assert_holds(match->out, "\"cause\":\"answered \\\"9\\\": move 1: ");
    assert_holds(match->err, "программа ответила \"9\": ход 1: ");
    assert_holds(output_of("cat games/*"), "South answered");
}

static void commands_are_typed_in_either_language(void **state)
{
    (void)state;
    const char *game =
        output_of("printf '3\\nходы\\nОтменить\\n1\\nmoves\\nпомощь\\nвыход\\n2\\n' | "
                  "kalah --north human --no-save --lang ru");
    assert_holds(game, "\n3\n");
    assert_holds(game, "\n1\n");
    assert_holds(game, "hint=совет");
    assert_int_equal(count_of(game, "ходит из лунки"), 2);
    assert_holds(
        output_of("printf 'новая 3 север\\nПОЗИЦИЯ\\n' | kalah --north human --no-save --lang ru"),
        "\n3,3,3,3,3,3,0/3,3,3,3,3,3,0/n\n");
    assert_holds(shell("echo ходы | kalah --no-save")->err, "neither a pit's number nor a command");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(all_help_is_translated),
        scratch_test(errors_are_translated),
        scratch_test(output_for_scripts_stays_english),
        scratch_test(commands_are_typed_in_either_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
