# First names that a player can take by voice. Each must be a word that the model knows.
language: en

lists:
  name:
    values: [
      Aaron, Abigail, Adam, Ahmed, Aisha, Alex, Ali, Alice, Amanda, Amelia, Amy, Andrew, Angela,
      Anna, Anthony, Arthur, Barbara, Ben, Beth, Bill, Bob, Brian, Carlos, Carol, Charlie,
      Charlotte, Chloe, Chris, Claire, Daisy, Daniel, David, Deborah, Diana, Dylan, Edward, Elena,
      Elizabeth, Ella, Emily, Emma, Eric, Ethan, Eva, Fatima, Fiona, Frank, Freddie, Gary, George,
      Grace, Hannah, Harry, Helen, Henry, Holly, Ian, Isaac, Isabella, Jack, Jacob, James, Jane,
      Jason, Jennifer, Jessica, Jim, Joe, John, Joseph, Josh, Julia, Karen, Kate, Kevin, Laura,
      Leo, Liam, Lily, Linda, Lisa, Logan, Lucas, Lucy, Luke, Margaret, Maria, Mark, Martin, Mary,
      Matthew, Max, Maya, Megan, Mia, Michael, Mike, Mohammed, Molly, Nancy, Nathan, Nick, Nina,
      Noah, Oliver, Olivia, Omar, Oscar, Patrick, Paul, Peter, Rachel, Raj, Rebecca, Richard,
      Robert, Rosie, Ruby, Ruth, Ryan, Sam, Sarah, Simon, Sofia, Sophie, Steve, Susan, Thomas,
      Tim, Tom, Tony, Victoria, William, Zoe, Mom, Dad, Grandma, Grandpa, Granny,
    ]
