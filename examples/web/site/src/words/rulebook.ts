import type { Base, Ending } from 'libkalah';
import { tr } from './language';

export function captureRule(base: Base): string {
  return {
    standard: tr(
      'If your last stone lands in an empty pit of yours, with stones opposite, you capture it and them.',
      'Если последний камень попал в вашу пустую лунку, а напротив есть камни, вы берёте и его, и их.',
    ),
    'empty-capture': tr(
      'If your last stone lands in an empty pit of yours, you capture it, and any stones opposite.',
      'Если последний камень попал в вашу пустую лунку, вы берёте его и всё, что напротив.',
    ),
    'no-capture': tr(
      'Nothing is ever captured: stones stay where they land.',
      'Захватов нет: камни остаются там, куда попали.',
    ),
    avalanche: tr(
      'If your last stone lands in an occupied pit, on either side, lift that pit and sow on. Nothing is captured.',
      'Если последний камень попал в любую непустую лунку, возьмите её камни и продолжайте ход. Захватов нет.',
    ),
  }[base];
}

export function endingRule(ending: Ending): string {
  return {
    '': tr(
      'The game ends once either row is empty. The stones left go to their row’s owner.',
      'Игра кончается, когда один ряд опустел. Остальные камни достаются хозяину своего ряда.',
    ),
    '+stuck': tr(
      'The game ends only when the side to move has no stones. Those left go to their row’s owner.',
      'Игра кончается, только когда игроку нечем ходить. Остальные камни достаются хозяину своего ряда.',
    ),
    '+finisher': tr(
      'The game ends once either row is empty, and its owner takes the stones left in the other.',
      'Игра кончается, когда один ряд опустел, и его хозяин забирает все камни из другого ряда.',
    ),
    '+uncounted': tr(
      'The game ends once either row is empty. The stones left in the pits count for nobody.',
      'Игра кончается, когда один ряд опустел. Камни, оставшиеся в лунках, не считаются.',
    ),
  }[ending];
}
