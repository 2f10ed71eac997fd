const TICKETS = [
  { id: 1, market: "Taiwan" },
  { id: 2, market: "Hong Kong" },
  { id: 3, market: "Taiwan" },
  { id: 4, market: "Taiwan" },
];

export function countTickets({ market }: { market: string }): { count: number } {
  console.log(`  count_tickets ran for ${market}`);
  return { count: TICKETS.filter((ticket) => ticket.market === market).length };
}
